// Package schemas defines what passes between Waxpack's stages: a [Season]
// of real counts, the [Targets] made from it, and the [CardSet] fitted to
// them. [ReadCardSet] and [DecodeCardSet] load a set, and [CardSet.Write] saves one.
//
// A [Verification] and a [Replay] hold the rows of the Parquet tables.
//
// The JSON Schema files in this folder describe the saved formats.
package schemas
