// What posing a match's players costs in a frame: 13 bodies with guns, each mixing two runs, firing, and
// aiming up, through to their skinning matrices.
#include <algorithm>

#include "anim/pose.h"
#include "base/stopwatch.h"
#include "formats/zone/zone.h"

namespace oiw {
namespace {

template <typename Asset>
const Asset& findByName(const std::vector<Asset>& all, std::string_view name) {
    const auto found = std::ranges::find(all, name, &Asset::name);
    if (found == all.end()) base::fail("the content has no '{}'", name);
    return *found;
}

void measurePoses(const assets::Bundle& content) {
    constexpr size_t players = 13;
    constexpr int frames = 2000;
    anim::Rig rig;
    rig.attach(findByName(content.models, "body_mp_usmc_assault"));
    rig.attach(findByName(content.models, "weapon_ak47"), "tag_weapon_right");
    const anim::Clip forward{rig, findByName(content.animations, "pb_combatrun_forward_loop")};
    const anim::Clip left{rig, findByName(content.animations, "pb_combatrun_left_loop")};
    const anim::Clip fire{rig, findByName(content.animations, "pt_stand_shoot_auto")};
    const std::vector<size_t> aimBones = anim::findAimBones(rig);
    std::vector<anim::Pose> poses(players, anim::Pose{rig});
    std::vector<Transform> matrices(assets::maxBones);

    std::vector<double> times;
    float phase = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const base::Stopwatch stopwatch;
        for (anim::Pose& pose : poses) {
            phase += 0.037F;
            pose.reset();
            pose.mix(std::array<anim::WeightedClip, 2>{{{&forward, phase, 2}, {&left, phase, 1}}});
            pose.play(fire, phase, 0.8F);
            pose.turn(aimBones, {.pitch = -20});
            pose.solve();
            pose.skin(0, matrices);
            pose.skin(1, matrices);
        }
        times.push_back(stopwatch.milliseconds());
    }
    std::ranges::sort(times);
    fmt::print("{} rigs of {} bones: {:.3f} ms a frame (median)\n", players, rig.bones().size(),
               times[frames / 2]);
}

}  // namespace
}  // namespace oiw

int main() try {
    oiw::measurePoses(
        oiw::formats::readZone(oiw::base::basePackFolder() / "zone/english/common_mp.ff").bundle);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
