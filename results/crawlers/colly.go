//go:build ignore

// Colly follows every link from one start page, with colly's robots.txt check on.
// regenerate.sh builds it apart, with colly.mod as its go.mod.
package main

import (
	"log"
	"os"

	"github.com/gocolly/colly/v2"
)

func main() {
	collector := colly.NewCollector()
	collector.IgnoreRobotsTxt = false
	collector.OnHTML("a[href]", func(link *colly.HTMLElement) {
		if err := link.Request.Visit(link.Attr("href")); err != nil {
			log.Print(err)
		}
	})
	if err := collector.Visit(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
