package: com.google.code.crawler-commons:crawler-commons
