#include "bots/placement.h"

#include <algorithm>
#include <utility>

#include "nav/footing.h"
#include "nav/navigator.h"
#include "sim/hazards.h"
#include "sim/posture.h"

namespace oiw::bots {
namespace {

struct Spot {
    nav::Place place;
    Vec3 feet{0};
    float room = 0;              // to the nearest wall, roughly
    std::array<float, 2> way{};  // from each side's start
};

class Planner {
public:
    Planner(const sim::Level& level, const nav::Mesh& mesh)
        : level_{level}, navigator_{mesh}, layout_{level.layout} {}

    std::optional<sim::Layout> plan() {
        constexpr size_t fewestSpots = 16;
        auto own = ownBases();
        const auto seed = own ? std::optional{(*own)[0]} : mainland();
        if (seed) sample(*seed);
        if (spots_.size() < fewestSpots) return std::nullopt;
        // Starts that lie together, as on a map for playing against the computer, leave no ground to fight
        // over.
        const std::array<nav::Place, 2> ends = farthestPair();
        if (own && 3 * wayBetween((*own)[0], (*own)[1]) < wayBetween(ends[0], ends[1])) own.reset();
        const std::array<nav::Place, 2> bases = own.value_or(ends);
        span_ = wayBetween(bases[0], bases[1]);
        for (Spot& spot : spots_)
            spot.way = {wayBetween(bases[0], spot.place), wayBetween(bases[1], spot.place)};
        if (!own) placeStarts(bases);
        if (!sim::hasObjectives(layout_, level_.mode)) placeObjectives();
        return layout_;
    }

private:
    float wayBetween(const nav::Place& from, const nav::Place& to) {
        const nav::Route route = navigator_.route(from, to);
        float length = 0;
        Vec3 last = from.point;
        for (const Vec3 corner : std::span{route.corners}.first(route.size))
            length += glm::distance(std::exchange(last, corner), corner);
        return length + glm::distance(last, to.point);
    }

    // The middle one of each side's starts, if one can walk between them.
    std::optional<std::array<nav::Place, 2>> ownBases() const {
        std::array<nav::Place, 2> bases;
        for (size_t side = 0; side < 2; ++side) {
            const std::vector<sim::SpawnPoint>& points = layout_.starts[side];
            const auto spread = [&](const sim::SpawnPoint& point) {
                float sum = 0;
                for (const sim::SpawnPoint& other : points) sum += glm::distance(point.origin, other.origin);
                return sum;
            };
            const auto place = points.empty()
                                   ? std::nullopt
                                   : navigator_.locate(std::ranges::min(points, {}, spread).origin);
            if (!place) return std::nullopt;
            bases[side] = *place;
        }
        return navigator_.connected(bases[0], bases[1]) ? std::optional{bases} : std::nullopt;
    }

    // A place on the ground that most spawn points are on.
    std::optional<nav::Place> mainland() {
        std::vector<nav::Place> places;
        for (const sim::SpawnPoint& point : level_.spawns) {
            if (const auto place = navigator_.locate(point.origin)) places.push_back(*place);
        }
        if (places.empty()) return navigator_.randomPlace(random_);
        return std::ranges::max(places, {}, [&](const nav::Place& place) {
            return std::ranges::count_if(
                places, [&](const nav::Place& other) { return navigator_.connected(place, other); });
        });
    }

    void sample(const nav::Place& seed) {
        constexpr int samples = 600;
        constexpr float roomy = 96;
        for (int count = 0; count < samples; ++count) {
            const nav::Place place = navigator_.randomPlace(random_, seed);
            const auto feet = nav::findFooting(level_.collision, place.point, 36);
            if (!feet || sim::isInHazard(level_, *feet)) continue;
            float room = roomy;
            for (int turn = 0; turn < 8; ++turn) {
                const auto yaw = static_cast<float>(turn * 45);
                room = std::min(room, navigator_.clearance(place, {cosDegrees(yaw), sinDegrees(yaw)}, roomy));
            }
            spots_.push_back({place, *feet, room});
        }
    }

    std::array<nav::Place, 2> farthestPair() {
        const auto farthestFrom = [&](const nav::Place& from) {
            for (Spot& spot : spots_) spot.way[0] = wayBetween(from, spot.place);
            return std::ranges::max(spots_, {}, [](const Spot& spot) { return spot.way[0] + 2 * spot.room; })
                .place;
        };
        const nav::Place first = farthestFrom(spots_[0].place);
        return {first, farthestFrom(first)};
    }

    bool inSight(Vec3 feet, Vec3 otherFeet) const {
        constexpr Vec3 eye{0, 0, sim::eyeHeightOf(sim::Stance::Stand)};
        return !level_.collision.blocks(feet + eye, otherFeet + eye, assets::contents::blocksSight);
    }

    // The spots in a side's third of the map: first those that least of the other's sees, then the nearest.
    std::vector<const Spot*> homeOf(size_t side) const {
        std::vector<std::pair<float, const Spot*>> ranked;
        for (const Spot& spot : spots_) {
            if (spot.way[side] > span_ / 3) continue;
            float watchers = 0;
            float others = 1;
            for (const Spot& other : spots_) {
                if (other.way[1 - side] > span_ / 3) continue;
                ++others;
                watchers += inSight(spot.feet, other.feet) ? 1.0F : 0.0F;
            }
            ranked.emplace_back(spot.way[side] + span_ * watchers / others, &spot);
        }
        std::ranges::stable_sort(ranked, {}, &std::pair<float, const Spot*>::first);
        std::vector<const Spot*> home;
        home.reserve(ranked.size());
        for (const auto& entry : ranked) home.push_back(entry.second);
        return home;
    }

    // Each faces along the way to the other side.
    void addStart(size_t side, std::span<const Spot* const> home, const nav::Place& goal, bool hidden) {
        constexpr float apart = 48;
        for (const Spot* spot : home) {
            const auto crowds = [&](const sim::SpawnPoint& point) {
                return glm::distance(point.origin, spot->feet) < apart;
            };
            const auto sees = [&](const sim::SpawnPoint& point) { return inSight(point.origin, spot->feet); };
            if (std::ranges::any_of(layout_.starts[side], crowds) ||
                (hidden && std::ranges::any_of(layout_.starts[1 - side], sees)))
                continue;
            const nav::Route route = navigator_.route(spot->place, goal);
            layout_.starts[side].push_back(
                {spot->feet, route.size > 0 ? toAngles(route.corners[0] - spot->feet).yaw : 0});
            return;
        }
    }

    // The sides take turns. A start is in sight of the other's only where there are too few without it.
    void placeStarts(const std::array<nav::Place, 2>& bases) {
        const std::array homes{homeOf(0), homeOf(1)};
        layout_.starts = {};
        for (const auto& [hidden, wanted] : {std::pair{true, 12U}, {false, 6U}}) {
            for (size_t turn = 0; turn < size_t{2} * wanted; ++turn) {
                const size_t side = turn % 2;
                if (layout_.starts[side].size() < wanted)
                    addStart(side, homes[side], bases[1 - side], hidden);
            }
        }
    }

    // The spot of the least `misfit`, in inches, that is in the open and away from the sites so far.
    const Spot& best(const auto& misfit) const {
        return *std::ranges::min_element(spots_, {}, [&](const Spot& spot) {
            float crowding = 0;
            for (const sim::Site& site : layout_.sites)
                crowding += std::max(span_ * 0.3F - glm::distance(site.origin, spot.feet), 0.0F);
            return misfit(spot.way[0], spot.way[1]) + 2 * crowding - spot.room * std::min(span_ / 2000, 2.0F);
        });
    }

    const Spot& at(float fromFirst, float fromSecond) const {
        return best([&](float first, float second) {
            return 4 * glm::abs(first - fromFirst) + glm::abs(second - fromSecond);
        });
    }

    const Spot& midway(float directness) const {
        return best([&](float first, float second) {
            return 8 * glm::abs(first - second) + directness * (first + second);
        });
    }

    // As far from the second side as the other is from the first.
    const Spot& mirrorOf(const Spot& other) const {
        return best([&](float first, float second) {
            return 8 * glm::abs(second - other.way[0]) + 2 * glm::abs(first - other.way[1]);
        });
    }

    const Spot& add(const Spot& spot, float radius) {
        constexpr float smallest = 48;
        layout_.sites.push_back(
            {.origin = spot.feet, .radius = std::clamp(span_ / 10, smallest, radius), .height = 100});
        return spot;
    }

    void placeObjectives() {
        constexpr float flagRadius = 160;
        constexpr float targetRadius = 80;
        if (level_.mode == sim::Mode::Domination) {
            const Spot& first = add(at(span_ * 0.18F, span_ * 0.85F), flagRadius);
            add(mirrorOf(first), flagRadius);
            add(midway(0.5F), flagRadius);
            std::swap(layout_.sites[1], layout_.sites[2]);
        } else if (level_.mode == sim::Mode::Sabotage) {
            const Spot& first = add(at(span_ * 0.2F, span_ * 0.82F), targetRadius);
            add(mirrorOf(first), targetRadius);
            layout_.bomb = midway(0.5F).feet;
        } else if (level_.mode == sim::Mode::SearchAndDestroy) {
            // The defenders are there first, and the attackers as soon at one as at the other.
            const Spot& first = add(at(span_ * 0.75F, span_ * 0.45F), targetRadius);
            add(at(first.way[0], first.way[1]), targetRadius);
            layout_.bomb = at(span_ * 0.08F, span_ * 0.94F).feet;
        } else {
            for (int count = 0; count < 3; ++count) add(midway(0.1F), flagRadius);
        }
    }

    const sim::Level& level_;
    nav::Navigator navigator_;
    sim::Layout layout_;
    base::Random random_;
    std::vector<Spot> spots_;
    float span_ = 0;  // the way between the sides' starts
};

}  // namespace

bool needsLayout(const sim::Level& level) {
    const bool hasStarts = !level.layout.starts[0].empty() && !level.layout.starts[1].empty();
    const bool needsStarts = level.mode == sim::Mode::SearchAndDestroy || level.mode == sim::Mode::Sabotage;
    return !sim::hasObjectives(level.layout, level.mode) || (needsStarts && !hasStarts);
}

std::optional<sim::Layout> placeLayout(const sim::Level& level, const nav::Mesh& mesh) {
    return Planner{level, mesh}.plan();
}

}  // namespace oiw::bots
