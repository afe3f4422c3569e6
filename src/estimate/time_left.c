/* Cases run heaviest first, so the pace so far says little about the rest. Cases are therefore
 * grouped into bands by the time of a call. A band that has results goes by them. For the others,
 * each part of the cost model is scaled to fit the bands that have some. This is done three times:
 * for the time of a call itself, for a trial, and for the rest of a case. */
#include "estimate/time_left.h"

#include "util/size.h"

#include <math.h>
#include <stdlib.h>

enum {
    OCTAVES = 32, /* of a call's time, from a microsecond up */
    BANDS_PER_OCTAVE = 3,
    BANDS = 2 * OCTAVES * BANDS_PER_OCTAVE, /* half are for cases that throttle */
    FITTING_ROUNDS = 300,
};

/* What a band has measured counts for half after so many cases' calls, trials or finals. */
static const double trusted_calls = 1;
static const double trusted_trials = 8;
static const double trusted_finals = 2;
/* How firmly a fit keeps each part at the model's figure, where one band pulls with 1. The worker's
 * overhead is much the same everywhere, while a program's could be anything. */
static const double call_firmness[COST_PART_COUNT] = {0.001, 0.002, 1};
static const double worker_firmness[COST_PART_COUNT] = {0.1, 0.01, 0.01};
static const double program_firmness[COST_PART_COUNT] = {0.0005, 0.0005, 1};
static const double program_final_firmness[COST_PART_COUNT] = {0.05, 0.05, 1};
static const double least_busy_share = 0.02;

/* A band's calls, trials or finals. */
typedef struct {
    double count;
    double spent_s;
    Cost modelled;
    double correction; /* of the fitted model */
} Evidence;

typedef struct {
    Evidence bands[BANDS];
    double priors[COST_PART_COUNT]; /* the scales' logarithms before any evidence */
    double scales[COST_PART_COUNT];
} Fit;

/* What is known of the worker's cases, or of external programs'. */
typedef struct {
    Fit calls, trials, finals;
    double listed, guessed_listed; /* of the cases whose lists have come */
} Model;

static size_t band_of(Workload workload) {
    double octave = fmin(fmax(log2(workload.call_s * 1e6), 0), OCTAVES - 1);
    return (size_t)(octave * BANDS_PER_OCTAVE) + (workload.throttles ? BANDS / 2 : 0);
}

static void add_evidence(Evidence *evidence, Cost each, double count, double spent_s) {
    evidence->count += count;
    evidence->spent_s += spent_s;
    for (size_t part = 0; part < COST_PART_COUNT; part++) {
        evidence->modelled.parts_s[part] += count * each.parts_s[part];
    }
}

static double scaled_s(const Fit *fit, Cost cost) {
    for (size_t part = 0; part < COST_PART_COUNT; part++) {
        cost.parts_s[part] *= fit->scales[part];
    }
    return cost_total_s(cost);
}

static double trust(double count, double half) {
    return count / (count + half);
}

/* One Gauss-Newton step for one scale, whose size it returns. Errors are relative, so light bands
 * count as much as heavy ones. */
static double improve_scale(Fit *fit, size_t part, double firm, double trusted) {
    double pull = firm * (fit->priors[part] - log(fit->scales[part]));
    double stiffness = firm;
    for (const Evidence *band = fit->bands; band < fit->bands + BANDS; band++) {
        if (band->count > 0) {
            double total_s = scaled_s(fit, band->modelled);
            double share = fit->scales[part] * band->modelled.parts_s[part] / total_s;
            pull += trust(band->count, trusted) * share * (band->spent_s / total_s - 1);
            stiffness += trust(band->count, trusted) * share * share;
        }
    }
    double step = fmin(fmax(pull / stiffness, -0.5), 0.5);
    fit->scales[part] *= exp(step);
    return fabs(step);
}

static void solve(Fit *fit, const double firm[COST_PART_COUNT], double trusted) {
    for (size_t part = 0; part < COST_PART_COUNT; part++) {
        fit->scales[part] = exp(fit->priors[part]);
    }
    double moved = INFINITY;
    for (size_t round = 0; round < FITTING_ROUNDS && moved > 1e-4; round++) {
        moved = 0;
        for (size_t part = 0; part < COST_PART_COUNT; part++) {
            moved += improve_scale(fit, part, firm[part], trusted);
        }
    }
    for (Evidence *band = fit->bands; band < fit->bands + BANDS; band++) {
        double ratio = band->count > 0 ? band->spent_s / scaled_s(fit, band->modelled) : 1;
        band->correction = 1 + trust(band->count, trusted) * (ratio - 1);
    }
}

static double predict_s(const Fit *fit, Workload workload, Cost cost) {
    return scaled_s(fit, cost) * fit->bands[band_of(workload)].correction;
}

/* A case that an earlier run has finished says nothing about the length of lists. */
static void learn_sizes(Model *model, const CaseProgress *c) {
    if (c->call_s > 0) {
        add_evidence(&model->calls.bands[band_of(c->guess)], cost_of_call(c->guess), 1, c->call_s);
    }
    if (!c->is_unlisted && c->planned > 0 && c->guessed_listed > 0) {
        model->listed += (double)c->listed;
        model->guessed_listed += c->guessed_listed;
    }
}

static Workload workload_of(const Model *model, const CaseProgress *c) {
    Workload workload = c->guess;
    workload.call_s =
        c->call_s > 0 ? c->call_s : predict_s(&model->calls, c->guess, cost_of_call(c->guess));
    return workload;
}

static void learn_costs(Model *model, const CaseProgress *c, Load load) {
    if (c->measured == 0 || c->trials_s <= 0) {
        return;
    }
    Workload workload = workload_of(model, c);
    size_t band = band_of(workload);
    add_evidence(&model->trials.bands[band], cost_of_trial(workload), (double)c->measured,
                 c->trials_s);
    if (c->done && c->other_s > 0) {
        add_evidence(&model->finals.bands[band], cost_of_final(workload, load), 1, c->other_s);
    }
}

static void fit_model(Model *model, bool of_programs, const CaseProgress *cases, size_t count,
                      Load load) {
    for (const CaseProgress *c = cases; c < cases + count; c++) {
        if (c->guess.is_program == of_programs) {
            learn_sizes(model, c);
        }
    }
    solve(&model->calls, call_firmness, trusted_calls);
    for (const CaseProgress *c = cases; c < cases + count; c++) {
        if (c->guess.is_program == of_programs) {
            learn_costs(model, c, load);
        }
    }
    const double *firmness = of_programs ? program_firmness : worker_firmness;
    solve(&model->trials, firmness, trusted_trials);
    /* A program's final is so many more runs of it, and may come only when all trials are over. */
    for (size_t part = 0; of_programs && part < COST_PART_COUNT; part++) {
        model->finals.priors[part] = log(model->trials.scales[part]);
    }
    solve(&model->finals, of_programs ? program_final_firmness : firmness, trusted_finals);
}

typedef struct {
    double gpu_s;
    double serial_s; /* the most that one case still needs of a single GPU */
    double unlisted_trials;
    double finals_s;        /* the part of `gpu_s` */
    double ended, repeated; /* cases */
} Remainder;

static void add_remainder(const Model *model, const CaseProgress *c, Load load, Remainder *left) {
    Workload workload = workload_of(model, c);
    double list_ratio = model->guessed_listed > 0 ? model->listed / model->guessed_listed : 1;
    double unlisted =
        c->is_unlisted ? fmax(c->guessed_listed * list_ratio - (double)c->listed, 0) : 0;
    double trials = (double)(c->planned - size_min(c->tried, c->planned)) + unlisted;
    double usual_s = predict_s(&model->trials, workload, cost_of_trial(workload));
    double trial_s =
        (c->trials_s + trusted_trials * usual_s) / ((double)c->measured + trusted_trials);
    double final_s = predict_s(&model->finals, workload, cost_of_final(workload, load));
    /* Whatever it has spent on lists, heats or earlier finals, a whole final is still to end. */
    final_s = fmax(final_s - c->other_s, 0.8 * final_s);
    if (trials == 0 && c->tried == 0 && c->guessed_listed > 0) {
        final_s = 0; /* nothing was listed */
    }
    left->gpu_s += trials * trial_s + final_s;
    left->finals_s += final_s;
    left->serial_s = fmax(left->serial_s, fmin(trials, 1) * trial_s + final_s);
    left->unlisted_trials += unlisted;
}

static void add_ended(const Model *model, const CaseProgress *c, Load load, Remainder *left) {
    left->ended += c->measured > 0 ? 1 : 0;
    if (c->repeats_final && c->measured > 0) {
        Workload workload = workload_of(model, c);
        left->gpu_s += predict_s(&model->finals, workload, cost_of_final(workload, load));
        left->repeated++;
    }
}

static void add_sample(TimeLeft *estimator, SpentSample sample) {
    size_t *count = &estimator->sample_count;
    estimator->latest = sample;
    if (*count > 0 && sample.at_s < estimator->samples[*count - 1].at_s + estimator->sample_gap_s) {
        return;
    }
    if (*count == COUNT_OF(estimator->samples)) {
        *count /= 2;
        for (size_t i = 0; i < *count; i++) {
            estimator->samples[i] = estimator->samples[2 * i];
        }
        estimator->sample_gap_s = (sample.at_s - estimator->samples[0].at_s) / (double)*count;
    }
    estimator->samples[(*count)++] = sample;
}

static double share_between(const SpentSample *from, const SpentSample *to) {
    double ranks_s = to->ranks_s - from->ranks_s;
    return ranks_s > 0 ? (to->spent_s - from->spent_s) / ranks_s : 1;
}

/* The share of the ranks' time that went to tasks. The rest is loading cases, waiting for compilers
 * and being idle. The run's first quarter is left out, and with it the slow start. A task counts
 * only when it ends, so the share dips while long ones run; the highest of late is the true one. */
static double busy_share(const TimeLeft *estimator) {
    const SpentSample *latest = &estimator->latest;
    const SpentSample *from = estimator->samples;
    const SpentSample *end = from + estimator->sample_count;
    double quarter_s = (latest->at_s - from->at_s) / 4;
    while (from + 1 < end && from[1].at_s <= estimator->samples->at_s + quarter_s) {
        from++;
    }
    double share = share_between(from, latest);
    for (const SpentSample *to = from + 1; to < end; to++) {
        share = to->at_s >= latest->at_s - quarter_s ? fmax(share, share_between(from, to)) : share;
    }
    return fmin(fmax(share, least_busy_share), 1);
}

Forecast time_left_update(TimeLeft *estimator, const CaseProgress *cases, size_t count,
                          size_t ranks, double now_s) {
    Model *models = mem_alloc(2, sizeof *models); /* by Workload.is_program */
    fit_model(&models[0], false, cases, count, estimator->load);
    fit_model(&models[1], true, cases, count, estimator->load);
    double spent_s = 0;
    Remainder left = {0};
    for (const CaseProgress *c = cases; c < cases + count; c++) {
        spent_s += c->trials_s + c->other_s;
        if (c->done) {
            add_ended(&models[c->guess.is_program], c, estimator->load, &left);
        } else {
            add_remainder(&models[c->guess.is_program], c, estimator->load, &left);
        }
    }
    free(models);
    left.gpu_s += left.finals_s * left.repeated / fmax(left.ended, 1);
    estimator->ranks_s += (double)ranks * (now_s - estimator->updated_s);
    estimator->updated_s = now_s;
    if (spent_s != estimator->latest.spent_s) {
        add_sample(estimator, (SpentSample){now_s, estimator->ranks_s, spent_s});
    }
    ranks = size_max(ranks, 1);
    double shared_s = left.gpu_s / ((double)ranks * busy_share(estimator));
    /* The ranks do not end together: the last one is behind by a part of its case. */
    double tail_s = left.serial_s / 4 * (1 - 1 / (double)ranks);
    double left_s = fmax(shared_s + tail_s, left.serial_s);
    /* The tasks that are running have gone on since the last result. */
    double quiet_s = spent_s > 0 ? now_s - estimator->latest.at_s : 0;
    return (Forecast){left_s - fmin(quiet_s, left.serial_s * 0.9), left.unlisted_trials};
}
