// Package crawlers holds the published results of whole crawlers.
package crawlers

import "embed"

// Files holds one stored result for each crawler.
//
//go:embed *.json
var Files embed.FS
