#include "dist/launch_env.h"

#include "util/host.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    const char *count; /* the variable with the number of tasks */
    const char *rank;  /* for a launcher whose count is of one node only */
} Launcher;

/* One launcher may start another, as srun starts the daemons of mpirun and the brokers of Flux, and
 * its variables are then inherited. So the first row that is set counts. */
static const Launcher launchers[] = {
    {"Open MPI's mpirun", "OMPI_COMM_WORLD_SIZE", NULL},
    {"the launcher", "PMI_SIZE", NULL},
    {"PALS", "PALS_LOCAL_SIZE", "PALS_RANKID"},
    {"Flux", "FLUX_JOB_SIZE", NULL},
    {"srun", "SLURM_STEP_NUM_TASKS", NULL},
};

static bool is_set(const char *variable) {
    return host_variable(variable)[0] != '\0';
}

static long number_in(const char *variable) {
    return variable == NULL ? 0 : strtol(host_variable(variable), NULL, 10);
}

bool launch_offers_mpi(void) {
    return is_set("OMPI_COMM_WORLD_SIZE") || is_set("PMIX_RANK") || is_set("PMI_RANK") ||
           is_set("PMI_ID") || is_set("PALS_RANKID");
}

/* Under `srun --ntasks=8 --pty bash`, only one task has a shell that runs commands. */
static bool is_typed_in_a_step(void) {
    return is_set("SLURM_PTY_PORT") && number_in("SLURM_TASK_PID") != getpid();
}

static const char *plugin_for(const char *library) {
    if (strcasestr(library, "Cray MPICH") != NULL) {
        return "cray_shasta";
    }
    return strstr(library, "Open MPI") != NULL ? "pmix" : "pmi2";
}

Status launch_check_world(size_t ranks, const char *library, Error *error) {
    const Launcher *launcher = launchers;
    const Launcher *srun = &launchers[COUNT_OF(launchers) - 1];
    while (launcher < srun && !is_set(launcher->count)) {
        launcher++;
    }
    bool has_peers = number_in(launcher->count) > 1 || number_in(launcher->rank) > 0;
    if (ranks > 1 || !has_peers || (launcher == srun && is_typed_in_a_step())) {
        return STATUS_OK;
    }
    const char *variable = number_in(launcher->count) > 1 ? launcher->count : launcher->rank;
    return error_set(error, STATUS_BAD_INPUT,
                     "%s started several tasks (%s=%ld), but MPI did not join them into one job. "
                     "This hipsweep uses '%s': start it with that MPI's own mpirun or with srun "
                     "--mpi=%s (see srun --mpi=list), or build it with the launcher's MPI",
                     launcher->name, variable, number_in(variable), library, plugin_for(library));
}
