package ingest

import "github.com/waxpack/waxpack/ingest/internal/retrosheet"

// RetrosheetNotice must appear prominently wherever Retrosheet's data is used.
// A season that is read from its play-by-play has it among its Credits.
const RetrosheetNotice = retrosheet.Notice
