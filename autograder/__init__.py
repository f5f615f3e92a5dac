"""The instructor's tool: build, hand out and grade nbgrader assignments."""
