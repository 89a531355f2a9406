"""The kit that every view is made of: widgets, canvases, the player, the view host and jobs."""
