#include "scene/physics/clutter.h"

#include <utility>

#include "anim/placement.h"
#include "assets/stand_ins.h"
#include "render/frustum.h"
#include "scene/magnification.h"

namespace oiw::scene {
namespace {

// The original's figures. Its bullet is a body of half a pound that bounces off what it hits.
constexpr float bulletSpeed = 1000;
constexpr float bulletMass = 0.5F;
constexpr float bulletLift = 0.5F;
constexpr float blastImpulse = 12500;
constexpr int mostThrownByBlast = 20;

constexpr size_t mostPiecesOfOne = 16;

}  // namespace

Clutter::Clutter(const assets::Library& library, const Scenery& map, const sim::Level& level,
                 const Supplies& supplies, Physics& physics, EffectPlayer& player)
    : library_{library}, level_{level}, physics_{physics}, player_{player}, impacts_{library, player} {
    for (const assets::Clutter& source : map.solid.clutter) {
        if (items_.size() >= maxItems) break;
        const Kind* kind = nullptr;
        if (source.brushModel == 0) {
            kind = kindOf(source.model, source.physicsPreset, supplies);
        } else if (source.brushModel < map.drawn.brushModels.size()) {
            kind = kindOfBrush(source, map.solid.models[source.brushModel].bounds);
        }
        if (kind == nullptr) continue;
        const size_t whole = items_.size();
        items_.push_back(
            {.kind = kind,
             .source = &source,
             .destroyEffect = player.load(source.destroyEffect),
             .start = {anim::axesOf(anim::normalized(anim::asVector(source.rotation))), source.origin}});
        for (const auto& [model, offset] : source.pieces) {
            const Kind* piece =
                items_[whole].pieceCount < mostPiecesOfOne ? kindOf(model, {}, supplies) : nullptr;
            if (piece == nullptr) continue;
            items_.push_back({.kind = piece, .start = {{}, offset}});
            ++items_[whole].pieceCount;
        }
    }
    near_.reserve(items_.size());
    reset();
}

assets::PhysicsPreset Clutter::presetNamed(std::string_view name) const {
    // A brick's, more or less.
    const assets::PhysicsPreset middling{
        .mass = 8, .bounce = 0.15F, .friction = 0.5F, .bulletForceScale = 0.6F, .explosiveForceScale = 0.2F};
    const auto* preset = library_.find<assets::PhysicsPreset>(name);
    if (preset == nullptr && !name.empty()) library_.noteMissing("physpreset", name);
    return preset != nullptr ? *preset : middling;
}

const Clutter::Kind* Clutter::kindOf(std::string_view name, std::string_view preset,
                                     const Supplies& supplies) {
    if (const auto known = kinds_.find({name, 0, preset}); known != kinds_.end()) return &known->second;
    const assets::Model* model = assets::resolveModel(library_, name);
    if (model == nullptr || model->bounds.empty() || !isFinite(model->bounds.size())) return nullptr;
    Kind& kind = kinds_[{name, 0, preset}];
    kind.model = supplies.model(*model);
    kind.preset = presetNamed(preset.empty() ? model->physicsPreset : preset);
    kind.shape = clutterShapeOf(model->bounds, model->physicsShapes, kind.preset.isCylinder);
    kind.radius = glm::length(model->bounds.size()) / 2;
    if (!model->lods.empty() && !model->lods.front().surfaces.empty()) {
        if (const auto* material =
                library_.find<assets::Material>(model->lods.front().surfaces.front().material))
            kind.surface = material->surfaceType;
    }
    return &kind;
}

const Clutter::Kind* Clutter::kindOfBrush(const assets::Clutter& source, const Bounds& bounds) {
    // A brush model's box is an inch larger than its brushes.
    const Bounds tight{bounds.mins + 1.0F, bounds.maxs - 1.0F};
    return &kinds_
                .try_emplace({{}, source.brushModel, source.physicsPreset},
                             Kind{.brushModel = static_cast<uint32_t>(source.brushModel),
                                  .preset = presetNamed(source.physicsPreset),
                                  .shape = clutterShapeOf(tight, {}, false),
                                  .radius = glm::length(bounds.size()) / 2})
                .first->second;
}

void Clutter::place(Item& item, const Transform& placement) {
    const Kind& kind = *item.kind;
    item.body = physics_.add({.parts = kind.shape.parts,
                              .placement = {placement.axes, placement.apply(kind.shape.centre)},
                              .mass = kind.preset.mass,
                              .bounce = kind.preset.bounce,
                              .friction = kind.preset.friction});
}

Transform Clutter::placementOf(const Kind& kind, BodyId body) const {
    const Transform& middle = physics_.placementOf(body);
    return {middle.axes, middle.apply(-kind.shape.centre)};
}

void Clutter::takeAway(Item& item) {
    if (item.body) physics_.remove(*item.body);
    item.body.reset();
}

void Clutter::reset() {
    for (Item& item : items_) {
        const bool isWhole = item.source != nullptr;
        if (isWhole) item.health = static_cast<float>(item.source->health);
        if (isWhole && item.body &&
            glm::distance(placementOf(*item.kind, *item.body).origin, item.start.origin) < 0.05F)
            continue;
        takeAway(item);
        if (isWhole) place(item, item.start);
    }
}

void Clutter::hit(Item& item, Vec3 speed, Vec3 spin, float damage) {
    if (!item.body) return;
    item.health -= damage;
    if (item.source == nullptr || !item.source->isDestructible || item.health > 0 || damage <= 0) {
        physics_.push(*item.body, speed, spin);
        return;
    }
    const Transform placement = placementOf(*item.kind, *item.body);
    takeAway(item);
    player_.play(item.destroyEffect, placement, {.longest = 10});
    for (Item& piece : std::span{&item + 1, item.pieceCount}) {
        place(piece, placement * piece.start);
        const assets::PhysicsPreset& preset = piece.kind->preset;
        const Vec3 scatter = anyWay() * (glm::length(speed) * preset.piecesSpread);
        if (piece.body)
            physics_.push(*piece.body, speed + scatter + Vec3{0, 0, preset.piecesUpwardSpeed},
                          anyWay() * 6.0F);
    }
}

Vec3 Clutter::anyWay() {
    return {random_.between(-1, 1), random_.between(-1, 1), random_.between(-1, 1)};
}

// The simulation's bullet has flown on, so this one need not stop either.
void Clutter::shoot(const sim::Event& leg) {
    const auto struck = physics_.cast(leg.from, leg.to);
    const auto item = struck ? std::ranges::find(items_, struck->body, &Item::body) : items_.end();
    if (!struck || item == items_.end()) return;
    const Kind& kind = *item->kind;
    const assets::Weapon& weapon = level_.weapons[leg.weapon];
    player_.play(impacts_.find(weapon.impact, false, kind.surface),
                 {axesAlong(struck->normal), struck->point}, {.longest = 5, .hasMarks = false});

    // Most shots at clutter go downwards, and would only press it into the ground.
    const Vec3 flight = normalizeOrZero(leg.to - leg.from);
    const Vec3 way = normalizeOrZero({Vec2{flight}, glm::max(flight.z, 0.0F) + bulletLift});
    const Vec3 speed =
        way * (2 * bulletMass * bulletSpeed * kind.preset.bulletForceScale / (kind.preset.mass + bulletMass));
    const Vec3 lever = struck->point - physics_.placementOf(struck->body).origin;
    hit(*item, speed, glm::cross(lever, speed) / (kind.radius * kind.radius),
        static_cast<float>(weapon.damage));
}

void Clutter::shake(const Shockwave& wave) {
    near_.clear();
    for (Item& item : items_) {
        const float share =
            item.body ? wave.shareAt(physics_.placementOf(*item.body).origin, level_.collision) : 0;
        if (share > 0) near_.emplace_back(share, &item);
    }
    std::ranges::sort(near_, std::greater{});
    near_.resize(std::min<size_t>(near_.size(), mostThrownByBlast));
    for (const auto& [share, item] : near_) {
        if (!item->body) continue;
        const assets::PhysicsPreset& preset = item->kind->preset;
        const float speed = blastImpulse * wave.strength * share * preset.explosiveForceScale / preset.mass;
        hit(*item, wave.wayAt(physics_.placementOf(*item->body).origin) * speed, anyWay() * (speed / 25),
            glm::mix(wave.damage.y, wave.damage.x, share));
    }
}

void Clutter::advance(const sim::Snapshot& shown) {
    using enum sim::EventKind;
    if (std::exchange(round_, shown.match.round) != shown.match.round) reset();
    if (items_.empty()) return;
    for (const sim::Event& event : shown.events) {
        if (event.kind == Shot || event.kind == Pellet || event.kind == Passage) shoot(event);
    }
}

void Clutter::draw(render::View& view) const {
    constexpr float farthestInRadii = 400;
    constexpr float leastShadowCaster = 7;
    constexpr float longestShadow = 64;
    const render::Camera& camera = view.camera;
    const render::Frustum frustum{camera.origin, camera.axes,
                                  render::halfTangents(camera.verticalFov, view.viewport.size())};
    const float magnified = magnificationOf(view);
    for (const Item& item : items_) {
        if (!item.body) continue;
        const Kind& kind = *item.kind;
        const Vec3 middle = physics_.placementOf(*item.body).origin;
        if (glm::distance(middle, camera.origin) > kind.radius * farthestInRadii * magnified ||
            !frustum.mayShow(middle, kind.radius + longestShadow))
            continue;
        if (kind.brushModel != 0) {
            view.brushes.push_back({kind.brushModel, placementOf(kind, *item.body)});
        } else {
            view.models.push_back({.model = kind.model,
                                   .placement = placementOf(kind, *item.body),
                                   .lightingOrigin = middle + Vec3{0, 0, 8},
                                   .castsShadow = kind.radius > leastShadowCaster});
        }
    }
}

}  // namespace oiw::scene
