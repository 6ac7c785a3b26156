"""Files that teachers write, bring or take away: one module per format."""
