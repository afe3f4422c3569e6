/* Writing a bundle's folder. It appears whole, by a rename, and replaces nothing but another
 * bundle. */
#pragma once

#include "cli/command.h"
#include "export/export.h"

/* For use before long work. */
Status bundle_folder_check(const Args *args, const char *path, Error *error);
Status bundle_folder_write(const Args *args, const char *path, const Export *job, Error *error);
