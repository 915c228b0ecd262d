#include "scene/match_models.h"

#include <bitset>
#include <cmath>

#include "assets/stand_ins.h"
#include "scene/wardrobe.h"

namespace oiw::scene {
namespace {

constexpr float leastLightOnObjectives = 0.7F;

}  // namespace

MatchModels::Gunship::Gunship(const assets::Library& library, std::string_view model,
                              render::Renderer& renderer)
    : figure{library, familyWith(library, model, names::rotors), std::array<Figure::Part, 1>{{{model}}},
             renderer},
      rotors{figure.clip(names::rotors)} {}

MatchModels::MatchModels(const assets::Library& library, const sim::Level& level, std::string_view map,
                         render::Renderer& renderer) {
    const auto load = [&](std::string_view name) {
        const assets::Model* model = assets::resolveModel(library, name);
        return model != nullptr ? renderer.model(*model) : render::ModelHandle::None;
    };
    for (const sim::Prop& prop : level.props) {
        if (!prop.site) continue;
        const render::ModelHandle model = load(prop.model);
        if (model == render::ModelHandle::None) continue;
        siteProps_.push_back({*prop.site,
                              {.model = model,
                               .placement = prop.placement,
                               .lightingOrigin = prop.placement.origin + Vec3{0, 0, 24}}});
    }
    for (const sim::Team team : {sim::Team::Allies, sim::Team::Axis}) {
        const size_t side = indexOf(team);
        if (level.flightPaths.exist()) gunships_.emplace_back(library, names::helicopters[side], renderer);
        if (level.mode != sim::Mode::Domination) continue;
        const bool desert = wardrobeOf(library, level.set, map, team).set == names::wardrobes[side][0].set;
        flags_[side] = load(names::flags[side][desert ? 0 : 1]);
    }
    if (level.mode == sim::Mode::Domination) neutralFlag_ = load(names::neutralFlag);
    if (level.mode == sim::Mode::Headquarters) standIn_ = load(names::radio);
    if (level.mode == sim::Mode::SearchAndDestroy || level.mode == sim::Mode::Sabotage) {
        standIn_ = load(names::bombTarget);
        bomb_ = load(names::bomb);
    }
    jet_ = load(names::jet);
    clusterBomb_ = load(names::clusterBomb);
}

void MatchModels::add(render::ModelHandle model, Vec3 origin, Angles angles) {
    rigid_.push_back({.model = model,
                      .placement = {toAxes(angles), origin},
                      .lightingOrigin = origin + Vec3{0, 0, 40},
                      .leastLight = leastLightOnObjectives});
}

void MatchModels::addObjectives(const sim::MatchState& match) {
    std::bitset<sim::maxSites> furnished;
    for (const SiteProp& prop : siteProps_) {
        if (prop.site >= match.siteCount) continue;
        furnished.set(prop.site);
        const sim::Objective& site = match.sites[prop.site];
        if (site.active && !site.destroyed) rigid_.push_back(prop.instance);
    }
    for (size_t index = 0; index < match.siteCount; ++index) {
        const sim::Objective& site = match.sites[index];
        if (match.mode == sim::Mode::Domination) {
            add(site.owner ? flags_[indexOf(*site.owner)] : neutralFlag_, site.origin, {.yaw = site.yaw});
        } else if (!furnished[index] && site.active && !site.destroyed) {
            add(standIn_, site.origin, {.yaw = site.yaw});
        }
    }
    using enum sim::BombState;
    const sim::Bomb& bomb = match.bomb;
    if (bomb.state == Lying || bomb.state == Planted || bomb.state == Defused) add(bomb_, bomb.origin, {});
}

void MatchModels::advance(const sim::Snapshot& shown, float seconds) {
    constexpr float wrapSeconds = 600;
    rotorSeconds_ = std::fmod(rotorSeconds_ + seconds, wrapSeconds);
    helicopter_ = shown.match.helicopter;
    rigid_.clear();
    addObjectives(shown.match);
    for (const sim::Thing& thing : shown.things) {
        if (thing.kind == sim::ThingKind::Jet) add(jet_, thing.origin, thing.angles);
        if (thing.kind == sim::ThingKind::ClusterBomb)
            add(clusterBomb_, thing.origin - Vec3{0, 0, 40}, toAngles(thing.velocity));
    }
}

void MatchModels::draw(render::Frame& frame) {
    posed_.clear();
    if (helicopter_ && !gunships_.empty()) {
        Gunship& gunship = gunships_[indexOf(helicopter_->team)];
        const float turns = rotorSeconds_ / glm::max(gunship.rotors.seconds(), 1e-3F);
        gunship.figure.pose().reset();
        gunship.figure.pose().play(gunship.rotors, glm::fract(turns));
        gunship.figure.emit({.placement = {toAxes(helicopter_->angles), helicopter_->origin},
                             .lightingOrigin = helicopter_->origin,
                             .leastLight = leastLightOnObjectives},
                            frame.bones, posed_);
    }
    for (render::View& view : frame.views) {
        view.models.insert(view.models.end(), rigid_.begin(), rigid_.end());
        view.models.insert(view.models.end(), posed_.begin(), posed_.end());
    }
}

}  // namespace oiw::scene
