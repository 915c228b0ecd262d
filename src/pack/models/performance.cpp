#include "pack/models/performance.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "pack/models/fields.h"
#include "pack/models/spline.h"

namespace oiw::pack {
namespace {

using anim::Placement;

// The four keys around a time. Beyond its first and last key a channel holds still, so it eases in and out.
struct KeyWindow {
    std::array<float, 4> times{};
    std::array<PoseValue, 4> values;
    float time = 0;

    KeyWindow(const std::map<float, PoseValue>& keys, float when) : time{when} {
        auto before = keys.upper_bound(time);
        auto after = before;
        for (size_t distance = 0; distance < 2; ++distance) {
            const bool hasEarlier = before != keys.begin();
            if (hasEarlier) --before;
            times[1 - distance] = before->first - (hasEarlier ? 0.0F : 1.0F);
            values[1 - distance] = before->second;
            const bool hasLater = after != keys.end();
            const auto later = hasLater ? after++ : std::prev(after);
            times[2 + distance] = later->first + (hasLater ? 0.0F : 1.0F);
            values[2 + distance] = later->second;
        }
    }

    Vec3 smooth(Vec3 PoseValue::*member) const {
        return splineAt(
            times, std::array{values[0].*member, values[1].*member, values[2].*member, values[3].*member},
            time);
    }
};

Placement takeStep(const Step& step, const Placement& goal, Vec3 travel, float phase) {
    const float cycle = glm::fract(phase - step.phase);
    const float halfContact = step.contact / 2;
    float ahead = halfContact - cycle;  // in strides
    float height = 0;
    float pitch = step.roll * glm::smoothstep(halfContact * 0.8F, step.contact * 1.25F, cycle);
    if (cycle > step.contact) {
        const float swing = (cycle - step.contact) / (1 - step.contact);
        // The foot trails on after it leaves the ground, and is already drawing back as it lands.
        const float carry = (1 - step.contact) * swing * (1 - swing) * (0.75F * (1 - swing) - 0.45F * swing);
        ahead = glm::mix(-halfContact, halfContact, glm::smoothstep(0.0F, 1.0F, swing)) - carry;
        height = step.lift * sinDegrees(180 * swing * (1.35F - 0.35F * swing));
        pitch *= 1 - glm::smoothstep(0.3F, 0.9F, swing);
    }
    const Placement rolled =
        Placement{anim::rotationAbout({0, 1, 0}, pitch), step.toe} * Placement{{}, -step.toe};
    return Placement{{}, travel * ahead + Vec3{0, 0, height}} * goal * rolled;
}

// The puppet at one moment.
class Take {
public:
    Take(const Performance& performance, const anim::Rig& rig, std::span<const Control> controls, float phase)
        : performance_{&performance}, phase_{phase}, puppet_{rig}, goals_(controls.size()) {
        // The map's order puts the bones' own channels first, and then the goals in their controls' order.
        bool bonesDone = false;
        for (const auto& [channel, keys] : performance.keys) {
            const KeyWindow window{keys, phase * performance.seconds};
            if (channel.kind == PoseChannel::Kind::Move) {
                puppet_.local(channel.index).origin += window.smooth(&PoseValue::at);
            } else if (channel.kind == PoseChannel::Kind::Turn) {
                puppet_.local(channel.index).rotation = rotationOfTurn(window.smooth(&PoseValue::turn));
            } else {
                if (!std::exchange(bonesDone, true)) waveBones();
                goals_[channel.index] = goalOf(channel.index, window);
                puppet_.apply(controls[channel.index], goals_[channel.index],
                              window.smooth(&PoseValue::pole));
            }
        }
        if (!bonesDone) waveBones();
    }

    Placement local(size_t bone) { return puppet_.local(bone); }

private:
    void addWave(const Wave& wave, Placement& placement) const {
        const float height = sinDegrees(360 * (phase_ * wave.cycles + wave.phase));
        placement.origin += wave.move * height;
        placement.rotation = anim::multiply(rotationOfTurn(wave.turn * height), placement.rotation);
    }

    void waveBones() {
        for (const Wave& wave : performance_->waves) {
            if (!wave.target.isControl) addWave(wave, puppet_.local(wave.target.index));
        }
    }

    Placement spaceOf(const std::optional<Handle>& space) const {
        if (!space) return {};
        return space->isControl ? goals_[space->index] : puppet_.inRigSpace(space->index);
    }

    // Each key is carried to where its space is now, before blending. So a hand can pass from the gun to
    // the magazine while both move.
    Placement goalOf(size_t control, const KeyWindow& window) const {
        const Placement nearest = spaceOf(window.values[1].space);
        const Placement intoNearest = nearest.inverse();
        std::array<Vec3, 4> origins{};
        std::array<Vec4, 4> rotations{};
        for (size_t key = 0; key < 4; ++key) {
            const PoseValue& value = window.values[key];
            Placement placed{rotationOfTurn(value.turn), value.at};
            if (value.space != window.values[1].space) placed = intoNearest * spaceOf(value.space) * placed;
            origins[key] = placed.origin;
            rotations[key] =
                anim::nearestTo(rotations[key == 0 ? 0 : key - 1], anim::asVector(placed.rotation));
        }
        Placement goal = nearest * Placement{anim::normalized(splineAt(window.times, rotations, window.time)),
                                             splineAt(window.times, origins, window.time)};
        for (const Wave& wave : performance_->waves) {
            if (wave.target == Handle{true, control}) addWave(wave, goal);
        }
        for (const Step& step : performance_->steps) {
            if (step.control == control) goal = takeStep(step, goal, performance_->travel, phase_);
        }
        return goal;
    }

    const Performance* performance_;
    float phase_;
    Puppet puppet_;
    std::vector<Placement> goals_;
};

Vec3 between(Vec3 from, Vec3 to, float share) {
    return glm::mix(from, to, share);
}

Quat between(Quat from, Quat to, float share) {
    return anim::interpolate(from, to, share);
}

bool isAlike(Vec3 a, Vec3 b) {
    return glm::distance(a, b) < 2e-3F;
}

bool isAlike(Quat a, Quat b) {
    return glm::distance(anim::asVector(a), anim::asVector(b)) < 4e-4F;
}

// Of a key for each frame, keeps those that the ones beside them do not give.
template <typename Value>
void thinKeys(assets::Keys<Value>& keys) {
    const std::vector<Value> all = std::exchange(keys.values, {keys.values.front()});
    keys.frames = {0};
    if (std::ranges::all_of(all, [&](Value value) { return isAlike(value, all.front()); })) return;
    const auto spans = [&](size_t from, size_t to) {
        for (size_t frame = from + 1; frame < to; ++frame) {
            const float share = static_cast<float>(frame - from) / static_cast<float>(to - from);
            if (!isAlike(between(all[from], all[to], share), all[frame])) return false;
        }
        return true;
    };
    for (size_t frame = 1; frame < all.size(); ++frame) {
        if (frame + 1 < all.size() && spans(keys.frames.back(), frame + 1)) continue;
        keys.frames.push_back(static_cast<uint16_t>(frame));
        keys.values.push_back(all[frame]);
    }
}

void shrinkTrack(assets::BoneTrack& track) {
    thinKeys(track.rotation);
    thinKeys(track.translation);
    if (track.translation.values.size() == 1 && isAlike(track.translation.values[0], Vec3{0}))
        track.translation = {};
}

assets::Keys<Vec3> rootMotionOf(const Performance& performance, uint16_t lastFrame) {
    assets::Keys<Vec3> keys;
    if (performance.travel != Vec3{0}) keys = {{0, lastFrame}, {Vec3{0}, performance.travel}};
    if (performance.route.empty()) return keys;
    keys = {};
    for (uint16_t frame = 0; frame <= lastFrame; ++frame) {
        const float time = performance.seconds * static_cast<float>(frame) / static_cast<float>(lastFrame);
        keys.frames.push_back(frame);
        keys.values.push_back(KeyWindow{performance.route, time}.smooth(&PoseValue::at));
    }
    return keys;
}

}  // namespace

assets::Animation bake(const Performance& performance, const anim::Rig& rig,
                       std::span<const Control> controls) {
    const float frames = std::max(std::round(performance.seconds * performance.rate), 1.0F);
    assets::Animation animation{.name = performance.name,
                                .lastFrame = static_cast<uint16_t>(frames),
                                .framesPerSecond = frames / performance.lasts,
                                .loops = performance.loops,
                                .notes = performance.notes};
    std::ranges::stable_sort(animation.notes, {}, &assets::Note::time);
    for (const size_t bone : performance.bones) animation.tracks.push_back({.bone = rig.bones()[bone].name});

    for (uint16_t frame = 0; frame <= animation.lastFrame; ++frame) {
        Take take{performance, rig, controls, static_cast<float>(frame) / frames};
        for (size_t index = 0; index < performance.bones.size(); ++index) {
            const size_t bone = performance.bones[index];
            const Placement local = take.local(bone);
            assets::BoneTrack& track = animation.tracks[index];
            const Vec4 previous = anim::asVector(frame == 0 ? Quat{} : track.rotation.values.back());
            track.rotation.frames.push_back(frame);
            track.rotation.values.push_back(
                anim::normalized(anim::nearestTo(previous, anim::asVector(local.rotation))));
            track.translation.frames.push_back(frame);
            track.translation.values.push_back(local.origin - rig.bones()[bone].rest.origin);
        }
    }
    for (assets::BoneTrack& track : animation.tracks) shrinkTrack(track);
    animation.rootTranslation = rootMotionOf(performance, animation.lastFrame);
    return animation;
}

}  // namespace oiw::pack
