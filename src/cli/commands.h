/* The commands; each is in the file of its name. */
#ifndef HIPSWEEP_CLI_COMMANDS_H
#define HIPSWEEP_CLI_COMMANDS_H

#include "cli/command.h"

extern const Command command_run;
extern const Command command_plan;
extern const Command command_compile;
extern const Command command_exec;
extern const Command command_import;
extern const Command command_report;
extern const Command command_compare;
extern const Command command_merge;
extern const Command command_export;
extern const Command command_replay;
extern const Command command_tensile_config;
extern const Command command_roofline;
extern const Command command_devices;
extern const Command command_ops;
extern const Command command_selftest;

#endif
