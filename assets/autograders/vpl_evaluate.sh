#!/usr/bin/env bash
# VPL runs this, then the vpl_execution that it leaves, and reads what that prints.
. ./vpl_environment.sh
chmod +x rulelab-grader
cat > vpl_execution <<END
#!/usr/bin/env bash
exec ./rulelab-grader assignment autograde vpl assignment.toml . ${VPL_GRADEMAX:+--points=$VPL_GRADEMAX}
END
chmod +x vpl_execution
