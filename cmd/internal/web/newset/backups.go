package newset

import "github.com/waxpack/waxpack/internal/safefile"

// saver saves a file that holds what the user chose. The caller holds p.writing.
func (p *pages) saver(kind string) safefile.Saver {
	return safefile.Saver{Kind: kind, Say: func(message string) { p.backups = append(p.backups, p.Shorten(message)) }}
}

func (p *pages) takeBackups() (messages []string) {
	p.writing.Lock()
	defer p.writing.Unlock()
	messages, p.backups = p.backups, nil
	return messages
}
