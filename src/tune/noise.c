#include "tune/noise.h"

#include "util/size.h"
#include "util/stats.h"

#include <math.h>

const double noise_errors = 2.5;
/* A clock that is 30 % down makes a kernel 1.43 times slower. This is the logarithm of 1.5. */
const double noise_longest_reach = 0.405;

/* A trial that was this much too slow met a slow spell, such as a dip of the clock. */
static const double least_spell = 0.10;
static const double suspicious_sample = 0.15;
/* The next spell may be worse than the worst so far. */
static const double spell_margin = 1.25;
/* The degrees of freedom that other cases count for, and that a run remembers. */
static const double borrowed_freedom = 8;
static const double remembered_freedom = 128;

enum {
    LEADERS = 6,
    RARE_SPELL = 40, /* spells that hit fewer trials than one in so many are not guarded against */
};

/* How much slower the trial was than `log_time`, by whichever of its two times is nearer. */
static double trial_error(const Contestant *contestant, double log_time) {
    return fmin(fmax(log_time, contestant->low), contestant->high) - log_time;
}

double noise_leaders_offset(const Contestants *contestants) {
    double offsets[LEADERS];
    size_t count = 0;
    for (size_t i = 0; i < contestants->count && count < LEADERS; i++) {
        const Contestant *contestant = &contestants->items[i];
        bool is_leader = count == 0 || contestant->high < contestants->items[0].high + least_spell;
        if (contestant->standing != NULL && is_leader) {
            offsets[count++] = trial_error(contestant, contestant->standing->log_time);
        }
    }
    return stats_median(offsets, count);
}

/* Only the first heat measures the deviation. It spans the field, whereas later heats take those
 * that were about equally lucky, whose errors are therefore alike. */
NoiseEvidence noise_observe(const Contestants *contestants) {
    NoiseEvidence seen = {0};
    double offset = noise_leaders_offset(contestants);
    double count = 0;
    double sum = 0;
    double heat_squares = 0; /* the part of the errors that is the heats' own */
    for (size_t i = 0; i < contestants->count; i++) {
        const Contestant *contestant = &contestants->items[i];
        const Standing *standing = contestant->standing;
        if (standing == NULL) {
            continue;
        }
        double error = trial_error(contestant, standing->log_time + offset);
        bool is_slow = contestant->low > contestants->items[0].high + least_spell;
        seen.worst_sample = fmax(seen.worst_sample, standing->worst_sample);
        seen.slow += is_slow ? 1 : 0;
        if (is_slow && error > least_spell) {
            seen.spells++;
            seen.worst_spell = fmax(seen.worst_spell, error);
        } else if (standing->in_first_heat && fabs(error) <= 2 * least_spell) {
            count++;
            sum += error;
            seen.squares += error * error;
            heat_squares += standing->error * standing->error;
        }
    }
    seen.freedom = fmax(count - 1, 0);
    if (count > 0) {
        /* Those errors are overstated where the clock drifted, so they explain at most a half. */
        seen.squares = fmax(seen.squares - sum * sum / count, 0);
        seen.squares -= fmin(heat_squares * seen.freedom / count, seen.squares / 2);
    }
    return seen;
}

/* The standard error that the leaders' own samples show. */
static double sampling_error(const Contestants *contestants) {
    double errors[LEADERS];
    size_t count = size_min(contestants->count, LEADERS);
    for (size_t i = 0; i < count; i++) {
        errors[i] = leaderboard_noise(&contestants->items[i].ranked->trial->measurement);
    }
    return stats_median(errors, count);
}

/* The worst spell that a trial may have met, or 0. One slow sample in a heat raises the suspicion,
 * until enough slow trials have been timed again to say whether spells last for a whole trial. */
static double longest_spell(const NoiseEvidence *of_case, const NoiseEvidence *of_run) {
    size_t slow = of_case->slow + of_run->slow;
    bool are_common = of_case->spells * RARE_SPELL > of_case->slow ||
                      (of_case->spells + of_run->spells) * RARE_SPELL > slow;
    double seen = are_common ? fmax(of_case->worst_spell, of_run->worst_spell) : 0;
    double suspected = fmax(of_case->worst_sample, of_run->worst_sample);
    return slow < RARE_SPELL && suspected > suspicious_sample ? fmax(seen, suspected) : seen;
}

Noise noise_estimate(const Contestants *contestants, const NoiseEvidence *of_case,
                     const NoiseEvidence *of_run) {
    double share = fmin(1, borrowed_freedom / fmax(of_run->freedom, 1));
    double freedom = of_case->freedom + share * of_run->freedom;
    double deviation = sqrt((of_case->squares + share * of_run->squares) / fmax(freedom, 1));
    deviation = fmax(deviation, sampling_error(contestants));
    double reach = fmax(noise_errors * deviation, spell_margin * longest_spell(of_case, of_run));
    return (Noise){deviation, fmin(reach, noise_longest_reach)};
}

void noise_remember(NoiseEvidence *of_run, const NoiseEvidence *of_case) {
    double kept = fmin(1, remembered_freedom / fmax(of_run->freedom + of_case->freedom, 1));
    of_run->squares = kept * (of_run->squares + of_case->squares);
    of_run->freedom = kept * (of_run->freedom + of_case->freedom);
    of_run->worst_sample = fmax(of_run->worst_sample, of_case->worst_sample);
    of_run->slow += of_case->slow;
    of_run->spells += of_case->spells;
    of_run->worst_spell = fmax(of_run->worst_spell, of_case->worst_spell);
}
