package paper

import "fmt"

// Ink is a colour.
type Ink struct{ R, G, B uint8 }

// Hex writes it as CSS does.
func (i Ink) Hex() string { return fmt.Sprintf("#%02x%02x%02x", i.R, i.G, i.B) }

// The inks that do not depend on a club.
var (
	Black    = Ink{}
	Grey     = Ink{84, 84, 84}
	Hairline = Ink{184, 184, 184}
	White    = Ink{255, 255, 255}
	// Red text is underlined in black and white.
	Red   = Ink{200, 16, 32}
	Blue  = Ink{14, 48, 140}
	Green = Ink{0, 120, 60}
	// Highlight lies behind the results that a batter hopes for.
	Highlight = Ink{255, 241, 196}
)

// lightness runs from 0 for black to 255 for white, by the weights of ITU-R BT.601.
func (i Ink) lightness() uint8 { return uint8((299*int(i.R) + 587*int(i.G) + 114*int(i.B)) / 1000) }

// Over light, black type reads better than white. Over pale, an ink is a background.
const light, pale = 140, 215

// mixed moves an ink so many hundredths of the way to another.
func (i Ink) mixed(with Ink, percent int) Ink {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return Ink{mix(i.R, with.R), mix(i.G, with.G), mix(i.B, with.B)}
}

// contrast returns the ink for type on this one.
func (i Ink) contrast() Ink {
	if i.lightness() > light {
		return Black
	}
	return White
}

// colourless keeps greys, and turns backgrounds grey and all else black.
func (i Ink) colourless() Ink {
	if l := i.lightness(); l > pale || i.R == i.G && i.G == i.B {
		return Ink{l, l, l}
	}
	return Black
}

// Colours are a club's.
type Colours struct{ Main, Trim Ink }

// The colours of what belongs to no club.
var (
	House   = Colours{Ink{24, 44, 84}, Ink{214, 168, 72}}
	Neutral = Colours{Grey, Hairline}
)

// Scheme is the inks that a pair of colours gives, each legible whatever the pair.
type Scheme struct {
	// Band and Trim are fills, and OnBand and OnTrim the type on them.
	Band, OnBand, Trim, OnTrim Ink
	// Dark is for type and lines on white, and Tint is a pale background.
	Dark, Tint Ink
}

// blackAndWhiteScheme has no solid bands, which would waste toner.
var blackAndWhiteScheme = Scheme{Band: Ink{220, 220, 220}, Trim: Black, OnTrim: White, Tint: Ink{242, 242, 242}}

func (c Colours) scheme() Scheme {
	dark := c.Main
	for dark.lightness() > light*3/4 {
		dark = dark.mixed(Black, 10)
	}
	return Scheme{Band: c.Main, OnBand: c.Main.contrast(), Trim: c.Trim, OnTrim: c.Trim.contrast(), Dark: dark, Tint: dark.mixed(White, 90)}
}
