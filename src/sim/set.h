// The map as its scripts leave it when they have just started. A server and its clients each work it out from
// the same assets, so snapshots need to hold only what has changed since.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "collision/space.h"
#include "sim/staging.h"

namespace oiw::sim {

struct Set {
    // Empty for one that neither the library, the scripts nor the map has.
    std::string_view nameOf(NameId id) const;
    // Null for what stops nothing.
    const collision::World* solidShapeOf(const Fixture& fixture) const;

    std::vector<Fixture> fixtures;  // each at the index of its id
    Atmosphere atmosphere;
    std::array<std::string, 2> soldierTypes;  // such as "desert"; empty where the script names none
    std::optional<Team> attackers;            // in the first round

    struct ModelShape {
        collision::World shape;
        bool isBox = false;
    };
    std::vector<collision::World> brushShapes;  // for each brush model but the world
    std::map<NameId, ModelShape> modelShapes;
    std::map<NameId, std::string> names;  // in lower case
    std::vector<NameId> scriptedNames;    // those that the scripts spell out, and a client should have ready
};

// A Set and a Staging together.
class Stage {
public:
    Stage(const Set& set, const Staging& staging) : set_{set}, staging_{staging} {}

    const Set& set() const { return set_; }
    const Staging& staging() const { return staging_; }
    const Atmosphere& atmosphere() const {
        return staging_.atmosphere ? *staging_.atmosphere : set_.atmosphere;
    }

    // As it was then. A blank one where there is none.
    const Fixture& fixture(EntityId id, StageMs timeMs) const;
    Transform placementOf(const Fixture& fixture, StageMs timeMs) const;
    Transform placementOf(EntityId id, StageMs timeMs) const {
        return placementOf(fixture(id, timeMs), timeMs);
    }

    // With each that matters now, by rising id.
    void forEach(auto visit) const {
        auto changed = staging_.fixtures.begin();
        const auto offer = [&](const Fixture& fixture) {
            if (fixture.matters()) visit(fixture);
        };
        for (size_t id = 0; id < set_.fixtures.size(); ++id) {
            const bool differs = changed != staging_.fixtures.end() && changed->id == id;
            offer(differs ? *changed++ : set_.fixtures[id]);
        }
        for (; changed != staging_.fixtures.end(); ++changed) offer(*changed);
    }

private:
    const Set& set_;
    const Staging& staging_;
};

// The solids that are not where the Set has them. It keeps its memory from one use to the next.
class Shifts {
public:
    Shifts() { pieces_.reserve(64); }

    // With `near`, only those that reach into that box are found.
    void gather(const Stage& stage, StageMs timeMs, const std::optional<Bounds>& near = std::nullopt);

    std::span<const collision::Piece> pieces() const { return pieces_; }
    // Valid until the next `gather`.
    collision::Space over(const collision::World& fixed) const {
        return any_ ? collision::Space{fixed, gone_, pieces_} : fixed;
    }

private:
    bool any_ = false;
    collision::Owners gone_;
    std::vector<collision::Piece> pieces_;
};

inline constexpr int deepestLink = 16;

}  // namespace oiw::sim
