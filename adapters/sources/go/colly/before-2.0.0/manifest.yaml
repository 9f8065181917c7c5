# These releases have no go.mod, and the latest glob no longer suits them.
with: [github.com/gobwas/glob@v0.2.3]
