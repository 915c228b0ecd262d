#include "bots/ground.h"

#include <algorithm>

#include "bots/situation.h"
#include "sim/hazards.h"

namespace oiw::bots {
namespace {

std::vector<float> surchargesOf(const sim::Level& level, const nav::Mesh& mesh, const Lore& lore) {
    constexpr float deadly = 50;
    constexpr float offLane = 2.5F;
    const nav::Navigator navigator{mesh};
    const std::vector<nav::Patch> patches = mesh.patches();
    std::vector<float> surcharges(patches.size(), lore.lanes.empty() ? 0 : offLane);
    for (const LanePoint& lane : lore.lanes) {
        const auto place = navigator.locate(lane.feet);
        if (!place) continue;
        float& surcharge = surcharges[navigator.nodeOf(*place)];
        surcharge = std::min(surcharge, offLane * (1 - std::sqrt(std::clamp(lane.weight, 0.0F, 1.0F))) / 2);
    }
    const auto hurts = [&](Vec3 feet) { return sim::isInHazard(level, feet); };
    for (size_t node = 0; node < patches.size(); ++node) {
        if (hurts(patches[node].centre)) {
            surcharges[node] += deadly;
        } else if (std::ranges::any_of(patches[node].corners, hurts)) {
            surcharges[node] += deadly / 5;
        }
    }
    return surcharges;
}

}  // namespace

Ground::Ground(const sim::Level& level, const nav::Mesh& mesh, const Lore& lore)
    : surcharges{surchargesOf(level, mesh, lore)} {
    constexpr float watchedRange = 700;
    const nav::Navigator navigator{mesh};
    const auto add = [&](Vec3 feet, Post post) {
        const auto place = navigator.locate(feet);
        if (!place || sim::isInHazard(level, feet)) return;
        post.place = *place;
        posts.push_back(post);
    };
    for (const Hold& hold :
         std::span{lore.holds}.first(std::min(lore.holds.size(), nav::Survey::mostLookouts))) {
        Post post{.worth = hold.weight, .crouchShare = hold.crouchShare};
        for (; post.watchCount < std::min<size_t>(hold.yawCount, post.watches.size()); ++post.watchCount) {
            post.watches[post.watchCount] =
                hold.feet + standingEye + Vec3{headingOf(hold.yaws[post.watchCount]) * watchedRange, 0};
        }
        add(hold.feet, post);
    }
    // Beside learned holds, they serve only where players left none.
    const float scale = posts.empty() ? 1 : 0.1F;
    for (const nav::Lookout& lookout : mesh.lookouts())
        add(lookout.feet,
            {.watches = lookout.watches, .watchCount = lookout.watchCount, .worth = lookout.worth * scale});
}

}  // namespace oiw::bots
