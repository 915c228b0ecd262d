// What a map's entities and scripts put in the picture: models, doors and lifts, effects, fog, vision and
// quakes.
#pragma once

#include <map>

#include "assets/vision.h"
#include "render/renderer.h"
#include "scene/fx/player.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

class ScriptedScenery {
public:
    // Loads all that the scripts name. Everything must outlive it.
    ScriptedScenery(const assets::Library& library, const sim::Level& level, render::Renderer& renderer,
                    EffectPlayer& effects);

    // Once a frame, before the effects advance.
    void advance(const sim::Snapshot& shown, float seconds);
    // After the effects were cleared.
    void forget();

    // The view has its camera.
    void draw(const sim::Snapshot& shown, sim::Slot viewer, render::View& view);

private:
    struct LoadedModel {
        render::ModelHandle handle = render::ModelHandle::None;
        Bounds bounds;
    };

    // A fixture's contact shadow, as it was when its model last moved.
    struct Footing {
        render::ModelHandle model = render::ModelHandle::None;
        Vec3 origin{0};
        Vec3 forward{0};
        std::optional<render::Sprite> shadow;
    };

    // Of a fixture.
    struct Running {
        EffectHandle handle = EffectHandle::None;
        sim::NameId effect = sim::noName;
        sim::StageMs startMs = 0;
        bool isWanted = false;
    };

    struct Attached {
        EffectHandle handle;
        sim::EntityId entity;
        Transform offset;
    };

    struct Quake {
        Vec3 centre;
        float strength;
        float seconds;
        float radius;
        float age = 0;
    };

    const LoadedModel& modelOf(sim::NameId name);
    const assets::Vision* visionOf(sim::NameId name);
    void drawModel(sim::EntityId entity, const LoadedModel& model, const Transform& placement,
                   render::View& view);
    void runEffect(const sim::Stage& stage, const sim::Fixture& fixture);
    void takeCue(const sim::Stage& stage, const sim::Event& cue);
    void setAtmosphere(const sim::Stage& stage, sim::Slot viewer, render::View& view);
    void shake(render::Camera& camera) const;

    const assets::Library& library_;
    const sim::Level& level_;
    render::Renderer& renderer_;
    EffectPlayer& effects_;
    std::map<sim::NameId, LoadedModel> models_;
    std::map<sim::NameId, std::optional<assets::Vision>> visions_;
    std::vector<Running> running_;        // by entity
    std::vector<sim::EntityId> playing_;  // those of them that have an effect
    render::MaterialHandle contactShadow_;
    std::vector<Footing> footings_;  // by entity
    std::vector<Attached> attached_;
    std::vector<Quake> quakes_;
    int64_t stageStartMs_ = 0;
};

}  // namespace oiw::scene
