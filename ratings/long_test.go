//go:build long

package ratings_test

// Reading files needs so many libraries that building them again takes minutes.
func init() { portable = append(portable, "../ingest/...", "../compile/...") }
