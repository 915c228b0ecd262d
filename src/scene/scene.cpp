#include "scene/scene.h"

#include <map>
#include <utility>

#include "base/text.h"
#include "scene/bomb_case.h"
#include "scene/crowd.h"
#include "scene/effects.h"
#include "scene/physics/clutter.h"
#include "scene/scripted_scenery.h"
#include "scene/smoke_veil.h"
#include "scene/view_weapon.h"
#include "scene/wardrobe.h"
#include "sim/aftermath.h"
#include "sim/kit.h"

namespace oiw::scene {
namespace {

// The gun that it hangs under, if any. Of two with the same launcher, the one that was last in hand.
sim::WeaponId bearerOf(sim::WeaponId launcher, const sim::WeaponState& hands) {
    for (const sim::Holster gun : {hands.lastGun, sim::Holster::Primary, sim::Holster::Secondary}) {
        if (hands[sim::launcherOf(gun)].weapon == launcher) return hands[gun].weapon;
    }
    return sim::noWeapon;
}

struct LocalPlayer {
    PlayerCamera camera;
    HandMotion hands;
    bool known = false;
};

// A map may choose how a player sees it. Their own settings are not touched.
Viewer underScripts(Viewer viewer, const sim::Staging& staging) {
    const auto setting = [&](std::string_view name) { return staging.settingFor(viewer.slot, name); };
    viewer.choices.fov =
        std::min(viewer.choices.fov * glm::clamp(setting("cg_fovscale").value_or(1), 0.2F, 2.0F), 150.0F);
    viewer.choices.thirdPerson = viewer.choices.thirdPerson || setting("cg_thirdperson").value_or(0) != 0;
    viewer.drawGun = viewer.drawGun && setting("cg_drawgun").value_or(1) != 0;
    return viewer;
}

// A narrower view would cut the gun off, so that keeps its field, unless a lens shows it and the world as
// one.
void widen(render::View& view, float factor) {
    if (factor == 1) return;
    const auto apply = [&](float& fov) {
        fov = 2 * atan2Degrees(render::halfTangents(fov, Vec2{1}).y * factor, 1);
    };
    apply(view.camera.verticalFov);
    if (factor > 1 || view.look.distortion > 0) apply(view.camera.firstPersonVerticalFov);
    if (view.scope) apply(view.scope->camera.verticalFov);
}

}  // namespace

float wideningFor(const render::Viewport& view, const render::Viewport& screen) {
    const Vec2 share = glm::max(view.size(), 1.0F) / glm::max(screen.size(), 1.0F);
    return std::sqrt(share.y / share.x);
}

struct Scene::State {
    State(const assets::Library& assetLibrary, const sim::Level& playedOn, const Scenery& map,
          render::Renderer& drawnBy)
        : library{assetLibrary},
          renderer{drawnBy},
          level{playedOn},
          effectPlayer{library, level.collision, map.drawn, suppliesOf(renderer)},
          scripted{library, level, renderer, effectPlayer},
          physics{level.collision},
          clutter{library, map, level, suppliesOf(renderer), physics, effectPlayer},
          crowd{library, level, map.name, renderer, physics},
          effects{library, level, effectPlayer, suppliesOf(renderer).material} {
        for (const sim::Team team : {sim::Team::Allies, sim::Team::Axis})
            viewWeapon(0, 0, wardrobeOf(library, level.set, map.name, team).outfits[0].hands);
    }

    // Loads it at its first use. A launcher's file knows nothing of the sight on the gun that bears it.
    ViewWeapon& viewWeapon(sim::WeaponId weapon, uint8_t camouflage, std::string_view hands,
                           sim::WeaponId bearer = sim::noWeapon) {
        const std::tuple key{weapon, bearer, camouflage, hands};
        if (const auto found = viewWeapons.find(key); found != viewWeapons.end()) return found->second;
        assets::Weapon looks = level.weapons[weapon];
        if (bearer != sim::noWeapon && level.weapons[bearer].gunModel == looks.gunModel &&
            !base::equalsIgnoringCase(level.weapons[bearer].name, looks.altWeapon))
            looks.hiddenTags = level.weapons[bearer].hiddenTags;
        return viewWeapons.try_emplace(key, library, looks, camouflage, hands, renderer).first->second;
    }

    ViewWeapon& viewCase(const assets::Weapon& bombCase, std::string_view hands) {
        return viewCases.try_emplace({&bombCase, hands}, library, bombCase, uint8_t{0}, hands, renderer)
            .first->second;
    }

    // At the bomb that is first the gun, and then the case.
    ViewWeapon& inHands(const sim::PlayerState& state, const HandCue& cue, std::string_view hands) {
        if (cue.bombCase != nullptr) return viewCase(*cue.bombCase, hands);
        const sim::WeaponState& gun = state.weapon;
        const sim::WeaponId weapon = state.working ? gun.held().weapon : gun.weapon;
        return viewWeapon(weapon, state.working ? gun.held().camo : gun.camo(), hands, bearerOf(weapon, gun));
    }

    void disturbBodies(const sim::Snapshot& shown) {
        clutter.advance(shown);
        for (const sim::Event& event : shown.events) {
            const std::optional<Shockwave> wave = shockwaveOf(event, level);
            if (!wave) continue;
            clutter.shake(*wave);
            crowd.shake(*wave);
        }
    }

    // Sets the camera and adds the gun. Returns whose body the view must not show.
    sim::Slot drawOwn(const sim::Snapshot& shown, const Viewer& viewer, render::View& view,
                      render::Frame& frame);

    const assets::Library& library;
    render::Renderer& renderer;
    const sim::Level& level;
    EffectPlayer effectPlayer;
    ScriptedScenery scripted;
    Physics physics;
    Clutter clutter;
    Crowd crowd;
    MatchEffects effects;
    std::map<std::tuple<sim::WeaponId, sim::WeaponId, uint8_t, std::string_view>, ViewWeapon> viewWeapons;
    std::map<std::pair<const assets::Weapon*, std::string_view>, ViewWeapon> viewCases;
    std::array<LocalPlayer, sim::maxPlayers> locals;
    std::vector<Crowd::Onlooker> onlookers;
};

sim::Slot Scene::State::drawOwn(const sim::Snapshot& shown, const Viewer& viewer, render::View& view,
                                render::Frame& frame) {
    if (viewer.camera) {
        view.camera = {viewer.camera->origin, viewer.camera->axes, verticalFov(viewer.choices.fov)};
        return sim::nobody;
    }
    const sim::OwnView* own = shown.ownView(viewer.slot);
    const sim::PlayerView* player = shown.player(viewer.slot);
    const bool isIntermission = shown.match.ended() && !sim::isAftermath(shown.match);
    if (own == nullptr || player == nullptr || (isIntermission && level.overview)) {
        view.camera = overviewCamera(level, viewer.choices.fov);
        return sim::nobody;
    }
    const auto& [camera, hands, known] = locals[viewer.slot];
    const sim::PlayerState& state = own->state;
    const Outlook outlook = camera.outlook(state, level, viewer.choices);
    view.camera = outlook.camera;
    view.look = outlook.look;
    if (const std::optional<Vec3> hips = state.alive ? std::nullopt : crowd.limpHipsOf(viewer.slot))
        view.camera.origin = clearOfBody(view.camera.origin, *hips, level.collision);
    const sim::Slot hidden = outlook.showsBody ? sim::nobody : viewer.slot;
    if (!state.alive || shown.match.ended() || state.carriage == sim::Carriage::Mounted) return hidden;

    // The whole kit is loaded at once, so that no frame of a fight waits for a grenade's model.
    const std::string_view arms = crowd.handsOf(viewer.slot);
    for (const sim::Carried& carried : state.weapon.kit) {
        if (carried.exists())
            viewWeapon(carried.weapon, carried.camo, arms, bearerOf(carried.weapon, state.weapon));
    }
    if (shown.match.bomb.state != sim::BombState::None) {
        if (const assets::Weapon* bombCase = bombCaseOf(shown.match.bomb, level, library))
            viewCase(*bombCase, arms);
    }
    ViewWeapon& held = inHands(state, hands.cue, arms);
    const assets::Weapon& weapon = level.weapons[state.weapon.weapon];
    if (outlook.inScope)
        drawScope(weapon, held.scopePicture(), viewer.choices.scopeStyle, viewer.choices.fov, view,
                  frame.overlay, state.weapon.zoomStep);
    if (outlook.inScope && weapon.sights.thermal) seeHeat(view);
    const bool underLens = view.scope && outlook.inScope && held.staysUnderLens();
    if ((outlook.showsHands || underLens) && viewer.drawGun &&
        (state.isArmed() || state.weapon.offhand != sim::Offhand::None || sim::isMelee(state.weapon.phase))) {
        const Hold hold{.sight = outlook.sight,
                        .lightingOrigin = state.origin + Vec3{0, 0, glm::max(state.eyeHeight - 8, 16.0F)},
                        .dip = camera.dip(),
                        .shots = toAxes(state.aimAngles()).forward,
                        .tuck = state.weapon.tuck};
        effects.gunfire().show({.holder = viewer.slot,
                                .firstPerson = true,
                                .weapon = state.weapon.weapon,
                                .tags = held.draw(hands, hold, view, frame.bones),
                                .shots = state.weapon.shots,
                                .sinceShot = glm::min(hands.sinceShot, hands.sinceLeftShot),
                                .emptied = hands.shotLast});
    }
    return hidden;
}

Scene::Scene(const assets::Library& library, const sim::Level& level, const Scenery& map,
             render::Renderer& renderer)
    : state_{std::make_unique<State>(library, level, map, renderer)} {}

Scene::~Scene() = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;

void Scene::advance(const sim::Snapshot& shown, float seconds) {
    State& state = *state_;
    state.scripted.advance(shown, seconds);
    state.effects.advance(shown, seconds);
    state.disturbBodies(shown);
    state.crowd.advance(shown, seconds);
    state.physics.advance(seconds);
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        if (state.locals[slot].known && shown.ownView(slot) == nullptr) state.locals[slot] = {};
    }
    for (const sim::OwnView& own : shown.own) {
        LocalPlayer& local = state.locals[own.slot];
        // A camera that is new starts at rest, even while time stands still.
        constexpr float settlingSeconds = 1;
        const bool known = std::exchange(local.known, true);
        local.camera.advance(shown, own, state.level, known ? seconds : settlingSeconds,
                             state.crowd.limpHipsOf(own.slot));
        local.hands.advance(own.state, state.level.weapons[own.state.weapon.weapon], local.camera.bob(),
                            seconds, workCue(own, shown.match, state.level, state.library));
    }
}

std::span<const EffectSound> Scene::sounds() const {
    return state_->effectPlayer.sounds();
}

void Scene::renewWeapon(sim::WeaponId weapon) {
    std::erase_if(state_->viewWeapons, [&](const auto& entry) {
        return std::get<0>(entry.first) == weapon || std::get<1>(entry.first) == weapon;
    });
    state_->crowd.renewWeapon(weapon);
    state_->effects.renewWeapon(state_->library, weapon);
}

void Scene::forget() {
    State& state = *state_;
    state.crowd.forget();
    state.effects.forget();
    state.clutter.reset();
    state.scripted.forget();
    state.locals = {};
}

void Scene::draw(const sim::Snapshot& shown, std::span<const Viewer> viewers, render::Frame& frame) {
    State& state = *state_;
    frame.views.resize(viewers.size());
    state.onlookers.clear();
    for (size_t i = 0; i < viewers.size(); ++i) {
        render::View& view = frame.views[i];
        view.viewport = viewers[i].viewport;
        const sim::Slot hidden = state.drawOwn(shown, underScripts(viewers[i], shown.staging), view, frame);
        widen(view, viewers[i].widening);
        const Vec2 tangents = render::halfTangents(view.camera.verticalFov, view.viewport.size());
        state.onlookers.push_back(
            {{view.camera.origin, view.camera.axes, tangents}, hidden, viewers[i].slot, view.nightVision});
        state.clutter.draw(view);

        state.scripted.draw(shown, viewers[i].slot, view);
        // It counts for more than a script's vision.
        if (state.onlookers.back().seesHeat) seeHeat(view);
        veilWithSmoke(shown.things, view);
    }
    state.crowd.draw(state.onlookers, state.effects.gunfire(), frame);
    for (size_t i = 0; i < viewers.size(); ++i) state.effects.draw(frame.views[i], state.onlookers[i].hidden);
}

}  // namespace oiw::scene
