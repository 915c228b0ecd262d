#include "scene/scripted_scenery.h"

#include <algorithm>
#include <utility>

#include "assets/stand_ins.h"
#include "assets/text_assets.h"
#include "base/error.h"
#include "base/log.h"
#include "formats/text/config.h"
#include "scene/asset_names.h"
#include "scene/contact_shadow.h"

namespace oiw::scene {
namespace {

constexpr size_t maxQuakes = 32;
constexpr size_t maxAttached = 256;
// Anything that goes on for ever looks the same after this long.
constexpr float oldestEffectSeconds = 15;

assets::Vision blendVisions(const assets::Vision& from, const assets::Vision& to, float share) {
    const auto film = [](const assets::Vision& vision) { return vision.hasFilm ? vision : assets::Vision{}; };
    const assets::Vision a = film(from);
    const assets::Vision b = film(to);
    assets::Vision mixed = to.glows || !from.glows ? to : from;
    mixed.glowIntensity =
        glm::mix(from.glows ? from.glowIntensity : 0, to.glows ? to.glowIntensity : 0, share);
    mixed.hasFilm = from.hasFilm || to.hasFilm;
    mixed.inverts = share < 0.5F ? a.inverts : b.inverts;
    for (float assets::Vision::*figure :
         {&assets::Vision::contrast, &assets::Vision::brightness, &assets::Vision::desaturation})
        mixed.*figure = glm::mix(a.*figure, b.*figure, share);
    mixed.lightTint = glm::mix(a.lightTint, b.lightTint, share);
    mixed.darkTint = glm::mix(a.darkTint, b.darkTint, share);
    return mixed;
}

Transform placeOfCue(const sim::Event& cue) {
    const Vec3 forward = normalizeOrZero(cue.to);
    const Vec3 left = normalizeOrZero(glm::cross(cue.normal, forward));
    return {left == Vec3{0} ? Axes{} : Axes{forward, left, glm::cross(forward, left)}, cue.from};
}

}  // namespace

ScriptedScenery::ScriptedScenery(const assets::Library& library, const sim::Level& level,
                                 render::Renderer& renderer, EffectPlayer& effects)
    : library_{library},
      level_{level},
      renderer_{renderer},
      effects_{effects},
      running_(sim::maxEntities),
      contactShadow_{renderer.material(names::contactShadow)},
      footings_(sim::maxEntities) {
    playing_.reserve(sim::maxEntities);
    attached_.reserve(maxAttached);
    quakes_.reserve(maxQuakes);
    for (const auto& [name, shape] : level.set.modelShapes) modelOf(name);
    for (const sim::NameId name : level.set.scriptedNames) {
        if (library.find<assets::Effect>(level.set.nameOf(name)) != nullptr)
            effects.load(level.set.nameOf(name));
    }
}

const ScriptedScenery::LoadedModel& ScriptedScenery::modelOf(sim::NameId name) {
    const auto [entry, isNew] = models_.try_emplace(name);
    // CoD4's model for what is only there to hang things on.
    const std::string_view text = isNew ? level_.set.nameOf(name) : "";
    if (text.empty() || text == "tag_origin") return entry->second;
    if (const assets::Model* model = assets::resolveModel(library_, text))
        entry->second = {renderer_.model(*model), model->bounds};
    return entry->second;
}

const assets::Vision* ScriptedScenery::visionOf(sim::NameId name) {
    const auto [entry, isNew] = visions_.try_emplace(name);
    std::optional<assets::Vision>& vision = entry->second;
    if (isNew && name != sim::noName) {
        const std::string path = fmt::format("vision/{}.vision", level_.set.nameOf(name));
        try {
            if (const auto* file = library_.find<assets::RawFile>(path))
                vision = formats::readVision(base::asText(file->content.bytes()), path);
        } catch (const base::Error& error) {
            base::logWarning("{}", error.what());
        }
    }
    return vision ? &*vision : nullptr;
}

void ScriptedScenery::runEffect(const sim::Stage& stage, const sim::Fixture& fixture) {
    const sim::StageMs nowMs = stage.staging().nowMs;
    if (fixture.effect == sim::noName || nowMs < fixture.effectStartMs) return;
    const sim::StageMs ageMs = fixture.effectEveryMs > 0
                                   ? (nowMs - fixture.effectStartMs) % fixture.effectEveryMs
                                   : nowMs - fixture.effectStartMs;
    Running& running = running_[fixture.id];
    running.isWanted = true;
    if (running.effect == fixture.effect && running.startMs == nowMs - ageMs) {
        if (fixture.moves() || fixture.parent != sim::noEntity)
            effects_.move(running.handle, stage.placementOf(fixture, nowMs));
        return;
    }
    if (running.effect == sim::noName) playing_.push_back(fixture.id);
    effects_.stop(running.handle);
    const float age = std::min(static_cast<float>(ageMs) / 1000, oldestEffectSeconds);
    running = {
        effects_.play(level_.set.nameOf(fixture.effect), stage.placementOf(fixture, nowMs), {.age = age}),
        fixture.effect, nowMs - ageMs, true};
}

void ScriptedScenery::takeCue(const sim::Stage& stage, const sim::Event& cue) {
    if (cue.kind == sim::EventKind::Quake && quakes_.size() < maxQuakes && cue.to.y > 0 && cue.to.z > 0)
        quakes_.push_back({cue.from, cue.to.x, cue.to.y, cue.to.z});
    if (cue.kind != sim::EventKind::Effect) return;
    const Transform offset = placeOfCue(cue);
    const bool attaches = cue.thing != sim::noEntity;
    const Transform place = attaches ? stage.placementOf(cue.thing, stage.staging().nowMs) * offset : offset;
    const EffectHandle handle = effects_.play(level_.set.nameOf(cue.name), place);
    if (attaches && attached_.size() < maxAttached) attached_.push_back({handle, cue.thing, offset});
}

void ScriptedScenery::advance(const sim::Snapshot& shown, float seconds) {
    const sim::Stage stage{level_.set, shown.staging};
    const sim::StageMs nowMs = shown.staging.nowMs;
    // A new round starts with the map as it was.
    if (std::exchange(stageStartMs_, shown.staging.startMs) != shown.staging.startMs &&
        shown.match.round > 1) {
        effects_.clear();
        forget();
    }
    stage.forEach([&](const sim::Fixture& fixture) { runEffect(stage, fixture); });
    std::erase_if(playing_, [&](sim::EntityId entity) {
        Running& running = running_[entity];
        if (std::exchange(running.isWanted, false)) return false;
        effects_.remove(std::exchange(running, {}).handle);
        return true;
    });
    for (const sim::Event& event : shown.events) takeCue(stage, event);
    std::erase_if(attached_, [&](const Attached& each) {
        const sim::Fixture& bearer = stage.fixture(each.entity, nowMs);
        bearer.matters() ? effects_.move(each.handle, stage.placementOf(bearer, nowMs) * each.offset)
                         : effects_.stop(each.handle);
        return !bearer.matters() || !effects_.isPlaying(each.handle);
    });
    for (Quake& quake : quakes_) quake.age += seconds;
    std::erase_if(quakes_, [](const Quake& quake) { return quake.age >= quake.seconds; });
}

void ScriptedScenery::forget() {
    std::ranges::fill(running_, Running{});
    playing_.clear();
    attached_.clear();
    quakes_.clear();
}

void ScriptedScenery::setAtmosphere(const sim::Stage& stage, sim::Slot viewer, render::View& view) {
    const sim::Atmosphere& air = stage.atmosphere();
    const sim::StageMs nowMs = stage.staging().nowMs;
    view.fog =
        stage.staging().settingFor(viewer, "r_fog").value_or(1) != 0 ? air.fogAt(nowMs) : assets::Fog{};
    const assets::Vision* vision = visionOf(air.vision);
    if (vision == nullptr) return;
    const assets::Vision* last = visionOf(air.lastVision);
    const float share = glm::clamp(air.visionShare.at(nowMs), 0.0F, 1.0F);
    view.vision = last != nullptr && share < 1 ? blendVisions(*last, *vision, share) : *vision;
}

// The strongest counts. It fades with time and with distance.
void ScriptedScenery::shake(render::Camera& camera) const {
    constexpr float degreesAtFullStrength = 4;
    float strongest = 0;
    float turn = 0;
    for (const Quake& quake : quakes_) {
        const float nearness = 1 - glm::distance(camera.origin, quake.centre) / quake.radius;
        const float strength =
            std::min(quake.strength, 2.0F) * std::max(nearness, 0.0F) * (1 - quake.age / quake.seconds);
        if (strength <= strongest) continue;
        strongest = strength;
        turn = 360 * quake.age;
    }
    if (strongest == 0) return;
    const float reach = strongest * degreesAtFullStrength;
    const Axes jolt = toAxes({reach * sinDegrees(turn * 13), 0.8F * reach * sinDegrees(turn * 8),
                              0.6F * reach * sinDegrees(turn * 6)});
    camera.axes = (Transform{camera.axes} * Transform{jolt}).axes;
}

void ScriptedScenery::drawModel(sim::EntityId entity, const LoadedModel& model, const Transform& placement,
                                render::View& view) {
    view.models.push_back({.model = model.handle,
                           .placement = placement,
                           .lightingOrigin = placement.apply(model.bounds.centre())});
    Footing& footing = footings_[entity];
    if (footing.model != model.handle || footing.origin != placement.origin ||
        footing.forward != placement.axes.forward) {
        footing = {model.handle, placement.origin, placement.axes.forward,
                   contactShadowUnder(model.bounds, placement, level_.collision, contactShadow_)};
    }
    if (footing.shadow) view.sprites.push_back(*footing.shadow);
}

void ScriptedScenery::draw(const sim::Snapshot& shown, sim::Slot viewer, render::View& view) {
    const sim::Stage stage{level_.set, shown.staging};
    const sim::StageMs nowMs = shown.staging.nowMs;
    stage.forEach([&](const sim::Fixture& newest) {
        const sim::Fixture& fixture = shown.staging.past.empty() ? newest : stage.fixture(newest.id, nowMs);
        const bool isSeen =
            viewer < sim::maxPlayers ? (fixture.seenBy >> viewer & 1) != 0 : fixture.seenBy != 0;
        if (!isSeen || (fixture.brushModel == 0 && fixture.model == sim::noName)) return;
        const Transform placement = stage.placementOf(fixture, nowMs);
        if (fixture.brushModel != 0) {
            if (fixture.brushModel <= level_.set.brushShapes.size())
                view.brushes.push_back({fixture.brushModel, placement});
        } else if (const LoadedModel& model = modelOf(fixture.model);
                   model.handle != render::ModelHandle::None) {
            drawModel(fixture.id, model, placement, view);
        }
    });
    setAtmosphere(stage, viewer, view);
    shake(view.camera);
}

}  // namespace oiw::scene
