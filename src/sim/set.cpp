#include "sim/set.h"

#include <algorithm>

namespace oiw::sim {
namespace {

// Without working out how it is turned.
bool mayReach(const Fixture& fixture, const collision::World& shape, StageMs timeMs, const Bounds& box) {
    if (fixture.parent != noEntity) return true;
    const Vec3 origin = fixture.origin.at(timeMs);
    const float radius = glm::length(glm::max(glm::abs(shape.extent().mins), glm::abs(shape.extent().maxs)));
    return box.overlaps({origin - radius, origin + radius});
}

}  // namespace

std::string_view Set::nameOf(NameId id) const {
    const auto found = names.find(id);
    return found != names.end() ? std::string_view{found->second} : std::string_view{};
}

const collision::World* Set::solidShapeOf(const Fixture& fixture) const {
    if (!fixture.solid) return nullptr;
    const collision::World* shape = nullptr;
    if (fixture.brushModel != 0) {
        if (fixture.brushModel <= brushShapes.size()) shape = &brushShapes[fixture.brushModel - 1];
    } else if (const auto found = modelShapes.find(fixture.model); found != modelShapes.end()) {
        if (!found->second.isBox || fixture.boxed) shape = &found->second.shape;
    }
    return shape != nullptr && !shape->extent().empty() ? shape : nullptr;
}

const Fixture& Stage::fixture(EntityId id, StageMs timeMs) const {
    static constexpr Fixture blank;
    for (const PastFixture& past : staging_.past) {
        if (past.fixture.id == id && past.untilMs > timeMs) return past.fixture;
    }
    const auto changed = std::ranges::lower_bound(staging_.fixtures, id, {}, &Fixture::id);
    if (changed != staging_.fixtures.end() && changed->id == id) return *changed;
    return id < set_.fixtures.size() ? set_.fixtures[id] : blank;
}

Transform Stage::placementOf(const Fixture& fixture, StageMs timeMs) const {
    Transform placement = fixture.placementAt(timeMs);
    const Fixture* link = &fixture;
    for (int depth = 0; link->parent != noEntity && depth < deepestLink; ++depth) {
        link = &this->fixture(link->parent, timeMs);
        placement = link->placementAt(timeMs) * placement;
    }
    return placement;
}

void Shifts::gather(const Stage& stage, StageMs timeMs, const std::optional<Bounds>& near) {
    if (any_) gone_.reset();
    pieces_.clear();
    any_ = !stage.staging().fixtures.empty();
    for (const Fixture& changed : stage.staging().fixtures) {
        gone_.set(changed.id);
        const Fixture& then = stage.staging().past.empty() ? changed : stage.fixture(changed.id, timeMs);
        // Only brush models stop players.
        const collision::World* shape =
            near && then.brushModel == 0 ? nullptr : stage.set().solidShapeOf(then);
        if (shape == nullptr || (near && !mayReach(then, *shape, timeMs, *near))) continue;
        pieces_.emplace_back(*shape, stage.placementOf(then, timeMs), changed.id);
    }
}

}  // namespace oiw::sim
