#!/bin/sh
# Rewrites the results in this folder. It needs Go, Python 3.11 or later, and GNU Wget.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

go build -o "$work/robotstest" ../../cmd/robotstest

cp colly.go "$work/main.go"
cp colly.mod "$work/go.mod"
cp colly.sum "$work/go.sum"
go build -C "$work" -o colly main.go

python3 -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet --disable-pip-version-check --requirement scrapy.txt

# crawl NAME VERSION TOKEN COMMAND... takes exit code 1, a crawler with failures, as a result too.
crawl() {
	name=$1 version=$2 token=$3
	shift 3
	"$work/robotstest" crawl --name "$name@$version" --agent "$token" --jobs 2 --save "json=$name.json" -- "$@" \
		>"$work/report" || [ $? -eq 1 ]
	tail -n 2 "$work/report"
}

# With its default of 20 tries, wget spends minutes on each dropped connection.
crawl wget "$(wget --version | sed -n '1s/^GNU Wget[0-9]* \([^ ]*\).*/\1/p')" Wget \
	wget --no-config --quiet --recursive --tries=2 --no-directories --delete-after --directory-prefix="$work/pages" '{url}'
crawl scrapy "$(sed -n 's/^Scrapy==//p' scrapy.txt)" Scrapy "$work/venv/bin/python" spider.py '{url}'
crawl colly "$(sed -n 's|.*gocolly/colly/v2 v||p' colly.mod)" colly "$work/colly" '{url}'
