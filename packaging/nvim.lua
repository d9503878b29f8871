-- rulelab in Neovim 0.11 or later. Copy these lines into your init.lua.
vim.filetype.add({ extension = { rhai = "rhai" } })
vim.lsp.config("rulelab", { cmd = { "rulelab", "lsp" }, filetypes = { "rhai" }, root_markers = { "rulelab.toml" } })
-- Neovim has no colours for Rhai, but Rust's are close.
vim.api.nvim_create_autocmd("Syntax", { pattern = "rhai", command = "runtime syntax/rust.vim" })
vim.lsp.enable("rulelab")
