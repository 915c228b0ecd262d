#include "net/delta/bodies.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "net/delta/codes.h"
#include "sim/level.h"
#include "sim/player_state.h"

namespace oiw::net {
namespace {

namespace figure {
// Speeds come before the places that are guessed from them.
enum : uint8_t {
    SpeedX,
    SpeedY,
    X,
    Y,
    PaceAhead,
    PaceLeft,
    Stride,
    Yaw,
    Pitch,
    Twist,
    SpeedZ,
    Z,
    GesturePhase,
    GestureWeight,
    Aim,
    Sprint,
    // These seldom change.
    Shots,
    Gesture,
    WeaponPhase,
    Flags,
    EyeHeight,
    Airborne,
    SinceTakeOff,
    SinceLanding,
    Stance,
    Lean,
    Tilt,
    Breath,
    Carried,
    Carriages,
    Clip,
    Turret,
    Weapon,
    Camo,
    Epoch,
    Bearer,  // from 1, or 0 for none
    Count
};
static_assert(Count == PackedBody::figureCount);
// One bit says whether a whole group is as guessed.
constexpr std::array<size_t, 6> groupStarts{SpeedX, PaceAhead, Yaw, SpeedZ, GesturePhase, Shots};
}  // namespace figure

struct Scale {
    int32_t low = 0;
    int32_t high = 0;
    int growth = 0;      // how many halves of a bit its step grows by with each detail
    bool wraps = false;  // from 0, with a power of two of values
};

constexpr float placeSteps = 16;  // in an inch
constexpr float speedUnit = 2;
constexpr float paceUnit = 4;
constexpr int turnSteps = 2048;
constexpr int airUnitMs = 16;
constexpr int longestAir = (sim::longestAirMs + 1) / airUnitMs;
constexpr int breathSteps = 32;
constexpr int carriageCount = static_cast<int>(sim::Carriage::Downed) + 1;

constexpr auto scales = [] {
    using namespace figure;
    constexpr auto places = static_cast<int32_t>(sim::maxCoordinate * placeSteps);
    constexpr auto speeds = static_cast<int32_t>(sim::maxSpeed / speedUnit);
    constexpr auto pitches = static_cast<int32_t>(sim::maxPitch / 360 * turnSteps);
    std::array<Scale, Count> all{};
    all[X] = all[Y] = all[Z] = {-places, places, 2};
    all[SpeedX] = all[SpeedY] = all[SpeedZ] = {-speeds, speeds, 2};
    all[PaceAhead] = all[PaceLeft] = {-speeds / 2, speeds / 2, 1};
    all[Stride] = {0, 255, 1, true};
    all[Yaw] = {0, turnSteps - 1, 2, true};
    all[Pitch] = {-pitches, pitches, 2};
    all[Twist] = {0, turnSteps / 4 - 1, 1, true};
    all[GesturePhase] = {0, 128, 1};
    all[GestureWeight] = all[Aim] = all[Sprint] = all[Airborne] = all[Carried] = {0, 16, 1};
    all[Shots] = all[Epoch] = {0, UINT8_MAX, 0, true};
    all[Gesture] = {0, static_cast<int32_t>(sim::Gesture::FlinchRight)};
    all[WeaponPhase] = {0, static_cast<int32_t>(sim::lastWeaponPhase)};
    all[Flags] = {0, 15};
    all[EyeHeight] = {22, 120};
    all[SinceTakeOff] = all[SinceLanding] = {0, longestAir};
    all[Stance] = {0, static_cast<int32_t>(sim::Stance::Prone)};
    all[Lean] = {-16, 16};
    all[Tilt] = {-90, 90};
    all[Breath] = {0, breathSteps - 1, 0, true};
    all[Carriages] = {0, carriageCount * carriageCount - 1};
    all[Clip] = {0, std::tuple_size_v<sim::MantlePaths> - 1};
    all[Turret] = {0, sim::maxTurrets - 1};
    all[Weapon] = {0, sim::maxWeapons - 1};
    all[Bearer] = {0, sim::maxWeapons};
    all[Camo] = {0, sim::maxCamo};
    return all;
}();

// Inlined into a loop that is unrolled, each of these and `guess` folds to a few instructions.
[[gnu::always_inline]] inline int32_t confined(size_t index, int64_t value) {
    const Scale& scale = scales[index];
    return static_cast<int32_t>(scale.wraps ? value & scale.high
                                            : std::clamp<int64_t>(value, scale.low, scale.high));
}

[[gnu::always_inline]] inline int shiftOf(size_t index, Detail detail) {
    return scales[index].growth * static_cast<int>(detail) / 2;
}

int64_t inSteps(int64_t value, int shift) {
    return (value + (int64_t{1} << shift >> 1)) >> shift;
}

// Without a branch for each.
bool anyMissed(const int64_t* misses, size_t count) {
    return std::accumulate(misses, misses + count, int64_t{0}, std::bit_or{}) != 0;
}

// A breath takes three seconds, so what is sent is how far it is out of step with the clock.
float breathClock(sim::Tick tick, bool alive) {
    constexpr sim::Tick period = 3000 / sim::tickMs;
    return alive ? static_cast<float>(tick % period) / period : 0;
}

}  // namespace

PackedBody pack(const sim::Body& body, sim::Slot slot, sim::Tick tick) {
    using namespace figure;
    PackedBody packed{slot, Detail::Finest};
    const auto set = [&](size_t index, auto value) {
        packed.figures[index] = confined(index, static_cast<int64_t>(value));
    };
    const auto round = [&](size_t index, float value) { set(index, std::floor(value + 0.5F)); };
    const sim::Gait& gait = body.gait;
    for (const auto& [axis, place, speed] : {std::tuple{0, X, SpeedX}, {1, Y, SpeedY}, {2, Z, SpeedZ}}) {
        round(place, body.origin[axis] * placeSteps);
        round(speed, body.velocity[axis] / speedUnit);
    }
    round(PaceAhead, gait.pace.x / paceUnit);
    round(PaceLeft, gait.pace.y / paceUnit);
    round(Stride, gait.stride * 256);
    round(Yaw, body.view.yaw / 360 * turnSteps);
    round(Pitch, body.view.pitch / 360 * turnSteps);
    round(Twist, (gait.legsYaw - body.view.yaw) / 360 * turnSteps / 4);
    round(GesturePhase, gait.gesturePhase * 128);
    for (const auto& [index, weight] : {std::pair{GestureWeight, gait.gestureWeight},
                                        {Aim, body.aim},
                                        {Sprint, gait.sprint},
                                        {Airborne, gait.airborne},
                                        {Carried, gait.carried},
                                        {Lean, body.lean}})
        round(index, weight * 16);
    round(EyeHeight, body.eyeHeight * 2);
    round(Tilt, gait.tilt);
    round(Breath, (gait.breath - breathClock(tick, body.alive)) * breathSteps);
    set(SinceTakeOff, (gait.sinceTakeOffMs + airUnitMs - 1) / airUnitMs);
    set(SinceLanding, (gait.sinceLandingMs + airUnitMs - 1) / airUnitMs);
    set(Shots, body.shots);
    set(Gesture, gait.gesture);
    set(WeaponPhase, body.weaponPhase);
    set(Flags,
        (body.onGround ? 1 : 0) | (body.sprinting ? 2 : 0) | (body.alive ? 4 : 0) | (body.burning ? 8 : 0));
    set(Stance, body.stance);
    set(Carriages, static_cast<int>(gait.lastCarriage) * carriageCount + static_cast<int>(body.carriage));
    set(Clip, gait.clip);
    set(Turret, body.turret);
    set(Weapon, body.weapon);
    set(Bearer, body.bearer == sim::noWeapon ? 0 : body.bearer + 1);
    set(Camo, body.camo);
    set(Epoch, body.epoch);
    return packed;
}

Vec3 originOf(const PackedBody& packed) {
    return Vec3{packed.figures[figure::X], packed.figures[figure::Y], packed.figures[figure::Z]} / placeSteps;
}

sim::Body unpack(const PackedBody& packed, sim::Tick tick, const sim::Level& level,
                 const base::BitReader& source) {
    using namespace figure;
    const auto& figures = packed.figures;
    const auto share = [&](size_t index, float whole) { return static_cast<float>(figures[index]) / whole; };
    const auto small = [&](size_t index) { return static_cast<uint8_t>(figures[index]); };
    const auto airMs = [&](size_t index) { return std::min(figures[index] * airUnitMs, sim::longestAirMs); };
    const bool alive = (figures[Flags] & 4) != 0;
    const float yaw = wrapDegrees(share(Yaw, turnSteps) * 360);
    const sim::Body body{
        .epoch = small(Epoch),
        .alive = alive,
        .origin = originOf(packed),
        .velocity = Vec3{figures[SpeedX], figures[SpeedY], figures[SpeedZ]} * speedUnit,
        .view = {share(Pitch, turnSteps) * 360, yaw},
        .stance = static_cast<sim::Stance>(figures[Stance]),
        .eyeHeight = share(EyeHeight, 2),
        .lean = share(Lean, 16),
        .carriage = static_cast<sim::Carriage>(figures[Carriages] % carriageCount),
        .turret = small(Turret),
        .onGround = (figures[Flags] & 1) != 0,
        .sprinting = (figures[Flags] & 2) != 0,
        .weapon = static_cast<sim::WeaponId>(figures[Weapon]),
        .camo = small(Camo),
        .weaponPhase = static_cast<sim::WeaponPhase>(figures[WeaponPhase]),
        .aim = share(Aim, 16),
        .shots = small(Shots),
        .gait = {.legsYaw = wrapDegrees(yaw + share(Twist, turnSteps) * 4 * 360),
                 .tilt = share(Tilt, 1),
                 .pace = Vec2{figures[PaceAhead], figures[PaceLeft]} * paceUnit,
                 .stride = share(Stride, 256),
                 .breath = glm::fract(share(Breath, breathSteps) + breathClock(tick, alive)),
                 .sprint = share(Sprint, 16),
                 .airborne = share(Airborne, 16),
                 .sinceTakeOffMs = airMs(SinceTakeOff),
                 .sinceLandingMs = airMs(SinceLanding),
                 .carried = share(Carried, 16),
                 .lastCarriage = static_cast<sim::Carriage>(figures[Carriages] / carriageCount),
                 .clip = small(Clip),
                 .gesture = static_cast<sim::Gesture>(figures[Gesture]),
                 .gesturePhase = share(GesturePhase, 128),
                 .gestureWeight = share(GestureWeight, 16)},
        .burning = (figures[Flags] & 8) != 0,
        .bearer = figures[Bearer] == 0 ? sim::noWeapon : static_cast<sim::WeaponId>(figures[Bearer] - 1)};
    if (body.weapon >= level.weapons.size() || figures[Bearer] > std::ssize(level.weapons))
        source.fail("there is no such weapon");
    if (body.carriage == sim::Carriage::Mounted && body.turret >= level.turrets.size())
        source.fail("there is no such mounted gun");
    return body;
}

BodyCoder::BodyCoder(sim::Tick age) : ageMs_{std::clamp<sim::Tick>(age, 0, 64) * sim::tickMs} {
    misses_.fill(static_cast<uint32_t>(4 + ageMs_ / 8));
}

// In whole numbers, so that every compiler guesses alike.
[[gnu::always_inline]] inline int64_t BodyCoder::guess(size_t index, const PackedBody& old,
                                                       const PackedBody& now) const {
    using namespace figure;
    const int64_t was = old.figures[index];
    const auto carriedBy = [&](size_t speed) {
        return was + (old.figures[speed] + now.figures[speed]) * ageMs_ * 16 / 1000;
    };
    switch (index) {
    case X: return carriedBy(SpeedX);
    case Y: return carriedBy(SpeedY);
    case Z: return (now.figures[SpeedZ] | old.figures[SpeedZ]) != 0 ? carriedBy(SpeedZ) : was;
    case Stride: {
        constexpr int64_t usualStride = 128;  // inches
        const auto [less, more] =
            std::minmax({std::abs(now.figures[PaceAhead]), std::abs(now.figures[PaceLeft])});
        const bool alive = (old.figures[Flags] & 4) != 0;
        return was + (alive ? (8 * more + 3 * less) * ageMs_ * 128 / (1000 * usualStride) : 0);
    }
    case SinceTakeOff:
    case SinceLanding: {
        const bool runs = was > 0 && (old.figures[Flags] & 4) != 0;
        return runs ? std::min<int64_t>(was + ageMs_ / airUnitMs, longestAir) : was;
    }
    default: return was;
    }
}

int BodyCoder::orderOf(size_t index) const {
    return static_cast<int>(std::bit_width(misses_[index] >> 3));
}

[[gnu::always_inline]] inline void BodyCoder::learn(size_t index, int64_t miss) {
    // One who has just appeared says nothing about the others.
    const uint32_t capped = static_cast<uint32_t>(std::min<uint64_t>(folded(miss), misses_[index] + 8));
    misses_[index] = std::min<uint32_t>(misses_[index] + capped - (misses_[index] >> 2), 1 << 16);
}

PackedBody BodyCoder::write(base::BitWriter& out, const PackedBody& old, const PackedBody& exact,
                            Detail detail) {
    PackedBody now{exact.slot, detail};
    if (writeFlag(out, detail != old.detail)) out.choice(detail, Detail::Withheld);
    if (detail > Detail::Coarsest) return now;

    std::array<int64_t, figure::Count> misses{};
#pragma GCC unroll 64
    for (size_t index = 0; index < figure::Count; ++index) {
        const int shift = shiftOf(index, detail);
        const int64_t steps = inSteps(exact.figures[index], shift);
        now.figures[index] = confined(index, steps << shift);
        misses[index] = steps - inSteps(guess(index, old, now), shift);
        if (!scales[index].wraps) continue;
        const int64_t half = (scales[index].high + 1) >> shift >> 1;
        misses[index] = ((misses[index] + half) & (2 * half - 1)) - half;
    }
    BitRun run{out};
#pragma GCC unroll 8
    for (size_t group = 0; group < figure::groupStarts.size() - 1; ++group) {
        const size_t start = figure::groupStarts[group];
        const size_t end = figure::groupStarts[group + 1];
        if (!writeFlag(run, anyMissed(&misses[start], end - start))) continue;
        for (size_t index = start; index < end; ++index) {
            writeSigned(run, misses[index], orderOf(index));
            learn(index, misses[index]);
        }
    }
    constexpr size_t firstRare = figure::groupStarts.back();
    if (anyMissed(&misses[firstRare], figure::Count - firstRare)) {
        for (size_t index = firstRare, next = index; index < figure::Count; ++index) {
            if (misses[index] == 0) continue;
            writeCount(run, index + 1 - std::exchange(next, index + 1));
            writeCount(run, folded(misses[index]) - 1, 1);
        }
    }
    writeCount(run, 0);
    run.flush();
    return now;
}

PackedBody BodyCoder::read(base::BitReader& in, const PackedBody& old) {
    PackedBody now{old.slot, old.detail};
    if (readFlag(in)) in.choice(now.detail, Detail::Withheld);
    if (now.detail > Detail::Coarsest) return now;

    std::array<int64_t, figure::Count> misses{};
    for (size_t group = 0; group + 1 < figure::groupStarts.size(); ++group) {
        if (!readFlag(in)) continue;
        for (size_t index = figure::groupStarts[group]; index < figure::groupStarts[group + 1]; ++index) {
            misses[index] = readSigned(in, orderOf(index));
            learn(index, misses[index]);
        }
    }
    for (size_t next = figure::groupStarts.back();;) {
        const size_t distance = readCount(in, figure::Count - next);
        if (distance == 0) break;
        next += distance;
        misses[next - 1] = unfolded(readCount(in, UINT16_MAX, 1) + 1);
    }
    for (size_t index = 0; index < figure::Count; ++index) {
        const int shift = shiftOf(index, now.detail);
        now.figures[index] =
            confined(index, (inSteps(guess(index, old, now), shift) + misses[index]) << shift);
    }
    return now;
}

}  // namespace oiw::net
