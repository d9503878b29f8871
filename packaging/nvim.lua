-- rulelab in Neovim 0.11 or later. Copy these lines into your init.lua.
vim.filetype.add({ extension = { rhai = "rhai" } })
vim.lsp.config("rulelab", { cmd = { "rulelab", "lsp" }, filetypes = { "rhai" }, root_markers = { "rulelab.toml" } })
vim.lsp.enable("rulelab")
