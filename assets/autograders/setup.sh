#!/usr/bin/env bash
# The grader is one static program, so there is nothing to install.
