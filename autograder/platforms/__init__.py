"""From a learning platform's download and grade sheet to nbgrader's `submitted/` folder."""
