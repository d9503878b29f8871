#!/usr/bin/env bash
# VPL runs this, then the vpl_execution that it leaves, and reads what that prints.
. ./vpl_environment.sh
cat > vpl_execution <<END
#!/usr/bin/env bash
gzip -dc rulelab-grader.bin > rulelab-grader && chmod +x rulelab-grader
exec ./rulelab-grader assignment autograde vpl assignment.toml . ${VPL_GRADEMAX:+--points=$VPL_GRADEMAX}
END
chmod +x vpl_execution
