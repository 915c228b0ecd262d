// A* over a Network, with costs that each caller can bend. It allocates only when it is made.
#pragma once

#include "nav/network.h"
#include "nav/route.h"

namespace oiw::nav {

class Search {
public:
    struct Step {
        uint32_t node = 0;
        uint32_t passage = Network::none;  // by which it is entered
    };

    explicit Search(const Graph& graph);

    // The nodes from one place to the other. The search is bounded, so a very long way ends early, at the
    // node that came nearest. They last until the next call.
    std::span<const Step> run(const Place& from, const Place& to, const Leaning& leaning);

private:
    struct Visit {
        uint32_t round = 0;
        uint32_t parent = Network::none;
        uint32_t passage = Network::none;
        float cost = 0;
        Vec3 entry{0};
        bool closed = false;
    };

    struct Candidate {
        float estimate = 0;
        uint32_t node = 0;

        bool operator<(const Candidate& other) const { return estimate > other.estimate; }
    };

    float rateOf(uint32_t node, const Leaning& leaning) const;
    void expand(uint32_t node, Vec3 goal, const Leaning& leaning);

    const Graph& graph_;
    std::vector<Visit> visits_;  // by node
    std::vector<Candidate> open_;
    std::vector<Step> steps_;
    uint32_t round_ = 0;
};

}  // namespace oiw::nav
