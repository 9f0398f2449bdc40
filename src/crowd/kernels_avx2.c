/* The inner loops in AVX2: the twins of those in kernels_portable.c. Square roots and divisions are
 * exact, because the quick approximations differ between processors. */
#include "crowd/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,popcnt")))
#define AVX2_INLINE __attribute__((target("avx2,popcnt"), always_inline)) inline

/* For four bits, the numbers of those that are set, a byte each. */
static const uint32_t set_bits[16] = {0,      0,        0x01,     0x0100,    0x02,   0x0200,
                                      0x0201, 0x020100, 0x03,     0x0300,    0x0301, 0x030100,
                                      0x0302, 0x030200, 0x030201, 0x03020100};

/* One body in every lane. */
typedef struct Seeker {
    __m256 x, y, reach, fitting;
    __m256i place, layer, mask;
} Seeker;

static AVX2_INLINE __m256i load_ints(const void *from) {
    return _mm256_loadu_si256(from);
}

static AVX2_INLINE unsigned lane_bits(__m256i lanes) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(lanes));
}

static AVX2_INLINE __m256 squared_length(__m256 x, __m256 y) {
    return _mm256_add_ps(_mm256_mul_ps(x, x), _mm256_mul_ps(y, y));
}

static AVX2_INLINE __m256i set_lanes(unsigned bits) {
    uint64_t high = set_bits[bits >> 4] + 0x04040404u;
    uint64_t bytes = set_bits[bits & 15] | high << 8 * __builtin_popcount(bits & 15);
    return _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)bytes));
}

/* A bit for each of the eight bodies from `first` on that the seeker meets. */
static AVX2_INLINE unsigned meeting_bits(const EggsCrowdSolver *solver, const Seeker *seeker,
                                         int first, __m256i past_row) {
    __m256 x = _mm256_sub_ps(_mm256_loadu_ps(solver->center_x + first), seeker->x);
    __m256 y = _mm256_sub_ps(_mm256_loadu_ps(solver->center_y + first), seeker->y);
    __m256 reach = _mm256_loadu_ps(solver->reach + first);
    __m256 both = _mm256_add_ps(reach, seeker->reach);
    __m256 near =
        _mm256_and_ps(_mm256_cmp_ps(squared_length(x, y), _mm256_mul_ps(both, both), _CMP_LT_OQ),
                      _mm256_cmp_ps(reach, seeker->fitting, _CMP_LE_OQ));
    __m256i shared =
        _mm256_min_epu32(_mm256_and_si256(load_ints(solver->masks + first), seeker->layer),
                         _mm256_and_si256(load_ints(solver->layers + first), seeker->mask));
    __m256i refused = _mm256_or_si256(_mm256_cmpeq_epi32(shared, _mm256_setzero_si256()), past_row);
    return lane_bits(_mm256_andnot_si256(refused, _mm256_castps_si256(near)));
}

/* Writes the pairs at `a` and `b`, and returns how many. */
static AVX2_INLINE int find_in_row(const EggsCrowdSolver *solver, const int *keys,
                                   const Seeker *seeker, int first, int last, int *a, int *b) {
    int found = 0;
    do {
        __m256i past_row = _mm256_cmpgt_epi32(load_ints(keys + first), _mm256_set1_epi32(last));
        unsigned bits = meeting_bits(solver, seeker, first, past_row);
        _mm256_storeu_si256((__m256i *)(a + found), seeker->place);
        _mm256_storeu_si256((__m256i *)(b + found),
                            _mm256_add_epi32(set_lanes(bits), _mm256_set1_epi32(first)));
        found += __builtin_popcount(bits);
        first += EGGS_CROWD_LANES;
    } while (keys[first] <= last && found < EGGS_CROWD_MOST_NEIGHBOURS);
    return found;
}

static AVX2_INLINE int skip_keys(const int *keys, int place, int key) {
    int skipped = 0;
    do {
        skipped = __builtin_popcount(
            lane_bits(_mm256_cmpgt_epi32(_mm256_set1_epi32(key), load_ints(keys + place))));
        place += skipped;
    } while (skipped == EGGS_CROWD_LANES);
    return place;
}

static AVX2 void find_pairs(const EggsCrowdSolver *shared_solver, const EggsCrowdOrder *order,
                            int begin, int end, EggsCrowdPairs *pairs) {
    /* Copies, which the compiler knows that no store below can change. */
    const EggsCrowdSolver solver = *shared_solver;
    const int *keys = order->keys.items;
    const int stride = order->stride;
    const float fitting = 0.5f * order->cell_metres;
    int below = begin;
    for (int place = begin; place < end; place++) {
        if (solver.reach[place] > fitting || !solver.layers[place]) {
            continue;
        }
        eggs_crowd_reserve_pairs(pairs, 2 * (EGGS_CROWD_MOST_NEIGHBOURS + EGGS_CROWD_LANES));
        const Seeker seeker = {_mm256_set1_ps(solver.center_x[place]),
                               _mm256_set1_ps(solver.center_y[place]),
                               _mm256_set1_ps(solver.reach[place]),
                               _mm256_set1_ps(fitting),
                               _mm256_set1_epi32(place),
                               _mm256_set1_epi32((int)solver.layers[place]),
                               _mm256_set1_epi32((int)solver.masks[place])};
        const int key = keys[place];
        int *a = pairs->a.items;
        int *b = pairs->b.items;
        int count = pairs->count;
        below = skip_keys(keys, below, key + stride - 1);
        count += find_in_row(&solver, keys, &seeker, place + 1, key + 1, a + count, b + count);
        count += find_in_row(&solver, keys, &seeker, below, key + stride + 1, a + count, b + count);
        pairs->count = count;
    }
}

typedef struct Circles {
    __m256 x, y, radius, inverse_mass;
} Circles;

static AVX2_INLINE __m256 load_two_circles(const EggsCrowdCircle *circles, const int *places) {
    return _mm256_set_m128(_mm_loadu_ps(&circles[places[4]].position.x),
                           _mm_loadu_ps(&circles[places[0]].position.x));
}

static AVX2_INLINE Circles load_circles(const EggsCrowdCircle *circles, const int *places) {
    __m256 first = load_two_circles(circles, places);
    __m256 second = load_two_circles(circles, places + 1);
    __m256 third = load_two_circles(circles, places + 2);
    __m256 fourth = load_two_circles(circles, places + 3);
    __m256 places_low = _mm256_unpacklo_ps(first, second);
    __m256 places_high = _mm256_unpacklo_ps(third, fourth);
    __m256 sizes_low = _mm256_unpackhi_ps(first, second);
    __m256 sizes_high = _mm256_unpackhi_ps(third, fourth);
    return (Circles){_mm256_shuffle_ps(places_low, places_high, _MM_SHUFFLE(1, 0, 1, 0)),
                     _mm256_shuffle_ps(places_low, places_high, _MM_SHUFFLE(3, 2, 3, 2)),
                     _mm256_shuffle_ps(sizes_low, sizes_high, _MM_SHUFFLE(1, 0, 1, 0)),
                     _mm256_shuffle_ps(sizes_low, sizes_high, _MM_SHUFFLE(3, 2, 3, 2))};
}

static AVX2 void fill(const EggsCrowdCircle *circles, EggsCrowdBatch *batches, int count) {
    for (int index = 0; index < count; index++) {
        EggsCrowdBatch *batch = &batches[index];
        Circles a = load_circles(circles, batch->a);
        Circles b = load_circles(circles, batch->b);
        __m256 x = _mm256_sub_ps(a.x, b.x);
        __m256 y = _mm256_sub_ps(a.y, b.y);
        __m256 apart = _mm256_sqrt_ps(squared_length(x, y));
        __m256 both = _mm256_add_ps(a.inverse_mass, b.inverse_mass);
        __m256 movable = _mm256_cmp_ps(both, _mm256_setzero_ps(), _CMP_GT_OQ);
        both = _mm256_max_ps(both, _mm256_set1_ps(EGGS_CROWD_TINY_INVERSE_MASS));
        _mm256_storeu_ps(batch->x, x);
        _mm256_storeu_ps(batch->y, y);
        _mm256_storeu_ps(batch->apart, apart);
        _mm256_storeu_ps(batch->touching,
                         _mm256_and_ps(movable, _mm256_add_ps(a.radius, b.radius)));
        _mm256_storeu_ps(batch->share, _mm256_div_ps(a.inverse_mass, both));
        if (_mm256_movemask_ps(
                _mm256_cmp_ps(apart, _mm256_set1_ps(EGGS_CROWD_TINY_METRES), _CMP_LT_OQ))) {
            eggs_crowd_part_twins(batch);
        }
    }
}

static AVX2 void advance(EggsVec2 *shifts, EggsVec2 *last_shifts, int count) {
    /* Chunks hold a multiple of four bodies, but for the last, which runs into the padding. */
    for (int place = 0; place < count; place += 4) {
        __m256 shift = _mm256_loadu_ps(&shifts[place].x);
        __m256 move = _mm256_sub_ps(shift, _mm256_loadu_ps(&last_shifts[place].x));
        _mm256_storeu_ps(&shifts[place].x, _mm256_add_ps(shift, move));
        _mm256_storeu_ps(&last_shifts[place].x, shift);
    }
}

/* Plain loads beat the gather instructions on most processors. */
static AVX2_INLINE __m128 load_two(const EggsVec2 *shifts, const int *places) {
    __m128 low = _mm_castsi128_ps(_mm_loadu_si64(&shifts[places[0]]));
    return _mm_loadh_pi(low, (const __m64 *)&shifts[places[1]]);
}

/* The x and y of lanes 0, 1, 4 and 5, counted from `places`. */
static AVX2_INLINE __m256 load_four(const EggsVec2 *shifts, const int *places) {
    return _mm256_set_m128(load_two(shifts, places + 4), load_two(shifts, places));
}

static AVX2_INLINE void store_two(EggsVec2 *shifts, const int *places, __m128 values) {
    _mm_storel_pi((__m64 *)&shifts[places[0]], values);
    _mm_storeh_pi((__m64 *)&shifts[places[1]], values);
}

static AVX2_INLINE void store_four(EggsVec2 *shifts, const int *places, __m256 values) {
    store_two(shifts, places, _mm256_castps256_ps128(values));
    store_two(shifts, places + 4, _mm256_extractf128_ps(values, 1));
}

typedef struct Vectors {
    __m256 x, y;
} Vectors;

static AVX2_INLINE void store_moved(EggsVec2 *shifts, const int *places, __m256 low, __m256 high,
                                    Vectors push, __m256 share) {
    __m256 x = _mm256_mul_ps(push.x, share);
    __m256 y = _mm256_mul_ps(push.y, share);
    store_four(shifts, places, _mm256_add_ps(low, _mm256_unpacklo_ps(x, y)));
    store_four(shifts, places + 2, _mm256_add_ps(high, _mm256_unpackhi_ps(x, y)));
}

static AVX2_INLINE Vectors push_for(const EggsCrowdBatch *batch, Vectors moved, __m256 easing,
                                    __m256 friction) {
    const __m256 zero = _mm256_setzero_ps();
    __m256 x = _mm256_add_ps(_mm256_loadu_ps(batch->x), moved.x);
    __m256 y = _mm256_add_ps(_mm256_loadu_ps(batch->y), moved.y);
    __m256 distance =
        _mm256_max_ps(_mm256_sqrt_ps(squared_length(x, y)), _mm256_set1_ps(EGGS_CROWD_TINY_METRES));
    __m256 inverse = _mm256_div_ps(_mm256_set1_ps(1), distance);
    Vectors normal = {_mm256_mul_ps(x, inverse), _mm256_mul_ps(y, inverse)};
    __m256 wanted = _mm256_min_ps(_mm256_loadu_ps(batch->touching),
                                  _mm256_add_ps(_mm256_loadu_ps(batch->apart), easing));
    __m256 depth = _mm256_max_ps(_mm256_sub_ps(wanted, distance), zero);
    __m256 grip = _mm256_mul_ps(depth, friction);
    __m256 slip = _mm256_sub_ps(_mm256_mul_ps(normal.x, moved.y), _mm256_mul_ps(normal.y, moved.x));
    slip = _mm256_min_ps(_mm256_max_ps(slip, _mm256_sub_ps(zero, grip)), grip);
    return (Vectors){_mm256_add_ps(_mm256_mul_ps(normal.x, depth), _mm256_mul_ps(normal.y, slip)),
                     _mm256_sub_ps(_mm256_mul_ps(normal.y, depth), _mm256_mul_ps(normal.x, slip))};
}

static AVX2 void solve(const EggsCrowdSolver *solver, const EggsCrowdBatches *batches) {
    EggsVec2 *shifts = solver->shifts;
    const __m256 easing = _mm256_set1_ps(solver->easing);
    const __m256 friction = _mm256_set1_ps(solver->friction);
    const EggsCrowdBatch *batch = batches->items;
    for (int left = batches->count; left > 0; left--, batch++) {
        __m256 a_low = load_four(shifts, batch->a);
        __m256 a_high = load_four(shifts, batch->a + 2);
        __m256 b_low = load_four(shifts, batch->b);
        __m256 b_high = load_four(shifts, batch->b + 2);
        __m256 low = _mm256_sub_ps(a_low, b_low);
        __m256 high = _mm256_sub_ps(a_high, b_high);
        Vectors moved = {_mm256_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0)),
                         _mm256_shuffle_ps(low, high, _MM_SHUFFLE(3, 1, 3, 1))};
        Vectors push = push_for(batch, moved, easing, friction);
        __m256 share = _mm256_loadu_ps(batch->share);
        store_moved(shifts, batch->a, a_low, a_high, push, share);
        store_moved(shifts, batch->b, b_low, b_high, push, _mm256_sub_ps(share, _mm256_set1_ps(1)));
    }
}

bool eggs_crowd_avx2_kernels(EggsCrowdKernels *kernels) {
    if (!__builtin_cpu_supports("avx2")) {
        return false;
    }
    *kernels = (EggsCrowdKernels){find_pairs, fill, advance, solve};
    return true;
}

#else

bool eggs_crowd_avx2_kernels(EggsCrowdKernels *kernels) {
    (void)kernels;
    return false;
}

#endif
