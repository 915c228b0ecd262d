#include "nav/search.h"

#include <algorithm>
#include <utility>

#include "base/random.h"
#include "nav/graph.h"

namespace oiw::nav {
namespace {

// Keeps one search to a fraction of a millisecond.
constexpr int mostExpansions = 3000;

Vec3 nearestBetween(Vec3 first, Vec3 second, Vec3 point) {
    const Vec3 along = second - first;
    const float share = glm::dot(point - first, along) / std::max(glm::dot(along, along), 1e-3F);
    return first + along * std::clamp(share, 0.0F, 1.0F);
}

// In inches of walking. People go round what they would have to jump on to.
float costOf(const Passage& passage) {
    const float length = glm::distance(passage.from, passage.to);
    switch (passage.way) {
    case Way::Ladder: return 200 + 2.5F * length;
    case Way::Mantle: return 260 + length;
    case Way::Leap: return 350 + length;
    case Way::Hop: return 700 + length;
    default: return 90 + 1.5F * length;
    }
}

}  // namespace

Search::Search(const Graph& graph) : graph_{graph}, visits_(graph.network.nodes.size()) {
    open_.reserve(graph.network.edges.size() + 1);
    steps_.reserve(visits_.size());
}

float Search::rateOf(uint32_t node, const Leaning& leaning) const {
    constexpr float crouchingRate = 2.5F;
    constexpr float quarterWidth = 512;
    const Network::Node& facts = graph_.network.nodes[node];
    float rate = facts.low ? crouchingRate : 1;
    if (leaning.cover > 0)
        rate += leaning.cover * static_cast<float>(graph_.survey.exposures[node]) / UINT8_MAX;
    if (!leaning.surcharges.empty()) rate += leaning.surcharges[node];
    if (leaning.whimsy > 0) {
        const glm::uvec2 quarter{(Vec2{facts.centre} + 2 * worldReach) / quarterWidth};
        rate +=
            leaning.whimsy * base::Random{uint64_t{leaning.whim} << 32 | quarter.x << 16 | quarter.y}.unit();
    }
    return rate;
}

void Search::expand(uint32_t node, Vec3 goal, const Leaning& leaning) {
    // No way is as cheap as the straight line at the lowest rate, and expecting that saves much searching.
    const float expectedRate = 1 + 0.4F * (leaning.cover + leaning.whimsy);
    const Visit& here = visits_[node];
    const float rate = rateOf(node, leaning);
    for (const Network::Edge& edge : graph_.network.edgesOf(graph_.network.nodes[node])) {
        Visit& next = visits_[edge.to];
        if (next.round == round_ && next.closed) continue;
        const bool walks = edge.passage == Network::none;
        const Vec3 ahead = here.entry + normalizeOrZero(goal - here.entry) *
                                            glm::distance(here.entry, (edge.ends[0] + edge.ends[1]) / 2.0F);
        const Vec3 exit = walks ? nearestBetween(edge.ends[0], edge.ends[1], ahead) : edge.ends[0];
        const float length = glm::distance(here.entry, exit);
        float cost = here.cost + length * rate + (walks ? 0 : costOf(graph_.passages[edge.passage].passage));
        for (const Danger& danger : leaning.dangers) {
            if (glm::distance(nearestBetween(here.entry, exit, danger.centre), danger.centre) < danger.radius)
                cost += danger.toll * std::min(length / (2 * danger.radius), 1.0F);
        }
        const Vec3 entry = walks ? exit : edge.ends[1];
        const float rest = glm::distance(entry, goal) * expectedRate;
        if (next.round == round_ && next.cost + glm::distance(next.entry, goal) * expectedRate <= cost + rest)
            continue;
        next = {round_, node, edge.passage, cost, entry};
        open_.push_back({cost + rest, edge.to});
        std::push_heap(open_.begin(), open_.end());
    }
}

std::span<const Search::Step> Search::run(const Place& from, const Place& to, const Leaning& leaning) {
    const uint32_t goal = graph_.nodeOf(to.polygon);
    uint32_t best = graph_.nodeOf(from.polygon);
    visits_[best] = {.round = ++round_, .entry = from.point};
    open_.assign(1, {0, best});
    for (int expansions = 0; !open_.empty() && best != goal && expansions < mostExpansions;) {
        std::pop_heap(open_.begin(), open_.end());
        const uint32_t node = open_.back().node;
        open_.pop_back();
        if (std::exchange(visits_[node].closed, true) || !graph_.network.leads(node, goal)) continue;
        if (node == goal ||
            glm::distance(visits_[node].entry, to.point) < glm::distance(visits_[best].entry, to.point))
            best = node;
        expand(node, to.point, leaning);
        ++expansions;
    }
    steps_.clear();
    for (uint32_t node = best; node != Network::none; node = visits_[node].parent)
        steps_.push_back({node, visits_[node].passage});
    std::ranges::reverse(steps_);
    return steps_;
}

}  // namespace oiw::nav
