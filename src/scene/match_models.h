// The models that modes and kill streaks bring: flags, the bomb, targets, headquarters and aircraft.
#pragma once

#include <deque>

#include "scene/figure.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

class MatchModels {
public:
    MatchModels(const assets::Library& library, const sim::Level& level, std::string_view map,
                render::Renderer& renderer);

    void advance(const sim::Snapshot& shown, float seconds);

    // Adds them to every view.
    void draw(render::Frame& frame);

private:
    struct SiteProp {
        uint8_t site = 0;
        render::ModelInstance instance;
    };
    struct Gunship {
        Gunship(const assets::Library& library, std::string_view model, render::Renderer& renderer);

        Figure figure;
        anim::Clip rotors;
    };

    void addObjectives(const sim::MatchState& match);
    void add(render::ModelHandle model, Vec3 origin, Angles angles);

    std::vector<SiteProp> siteProps_;
    render::ModelHandle neutralFlag_{};
    std::array<render::ModelHandle, 2> flags_{};
    render::ModelHandle standIn_{};  // for a site that the map has no models at
    render::ModelHandle bomb_{};
    render::ModelHandle jet_{};
    render::ModelHandle clusterBomb_{};
    std::deque<Gunship> gunships_;  // each team's, on a map that has ways for them
    std::optional<sim::Helicopter> helicopter_;
    float rotorSeconds_ = 0;
    std::vector<render::ModelInstance> rigid_;
    std::vector<render::ModelInstance> posed_;
};

}  // namespace oiw::scene
