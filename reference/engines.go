package reference

import (
	"slices"
	"strings"
)

// https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers
var googleSecondTokens = map[string]string{
	"googlebot-image": "googlebot", "googlebot-video": "googlebot", "googlebot-news": "googlebot",
	"google-inspectiontool": "googlebot", "google-cloudvertexbot": "googlebot",
	"googleother-image": "googleother", "googleother-video": "googleother",
	"adsbot-google-mobile-apps": "adsbot-google",
}

var googleIgnoringStar = []string{
	"adsbot-google", "adsbot-google-mobile", "adsbot-google-mobile-apps", "mediapartners-google", "apis-google",
}

func googleCrawler(agent string) crawler {
	agent = lower(agent)
	second, hasSecond := googleSecondTokens[agent]
	return crawler{
		ignoresStar: slices.Contains(googleIgnoringStar, agent),
		affinity: func(token string) int {
			return max(scoreIf(equalFold(token, agent), 2), scoreIf(hasSecond && equalFold(token, second), 1))
		},
	}
}

// The full names of Yandex's robots. The general ones also answer to any start
// of the name from "yandex" on; the special ones need their own, and ignore *.
var (
	yandexGeneral = strings.Fields(`yandexbot/3.0 yandeximages/3.0 yandexmedia/3.0 yandexvideo/3.0 yandexblogs/0.99
		yandexnews/3.0 yandexcatalog/3.0 yandexpagechecker/2.0 yandexmetrika/3.0 yandexmarket/1.0 yandexwebmaster/2.0
		yandeximageresizer/2.0 yandextravel/1.0 yandexontodb/1.0 yandexbrowser/1.0`)
	yandexSpecial = strings.Fields(`yandexdirect/3.0 yandexdirectdyn/1.0 yadirectfetcher/1.0 yandexcalendar/1.0
		yandexmobilebot/3.0 yandexaccessibilitybot/3.0 yandexscreenshotbot/3.0 yandexmobilescreenshotbot/1.0
		yandexmetrika/2.0 yandexmetrika/4.0 yandexmarket/2.0 yandexvideoparser/1.0 yandexvideohosting/1.0 yandexpartner/3.0
		yandexrca/1.0 yandexmedianabot/1.0 yandexsearchshop/1.0 yandexontodbapi/1.0 yandex-amphtml yandexmediaselling/1.0
		yandexverticals/1.0 yandexturbo/1.0 yandexzenrss/1.0 yandextracker/1.0 yandexfavicons/1.0
		yandexrenderresourcesbot/1.0 yandexactivity/1.0`)
)

func yandexRobot(agent string) crawler {
	full := lower(agent)
	shortest, special := before(full, "/"), false
	isAgent := func(name string) bool { return name == full || before(name, "/") == full }
	if i := slices.IndexFunc(yandexGeneral, isAgent); i >= 0 {
		full = yandexGeneral[i]
	} else if i := slices.IndexFunc(yandexSpecial, isAgent); i >= 0 {
		full, special = yandexSpecial[i], true
	}
	if !special && strings.HasPrefix(full, "yandex") {
		shortest = "yandex"
	}
	return crawler{
		ignoresStar: special,
		affinity: func(token string) int {
			return scoreIf(len(token) >= len(shortest) && hasPrefixFold(full, token), len(token))
		},
	}
}
