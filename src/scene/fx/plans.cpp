#include "scene/fx/plans.h"

#include <algorithm>

#include "assets/model.h"
#include "assets/stand_ins.h"
#include "base/text.h"
#include "scene/asset_names.h"
#include "scene/fx/taming.h"

namespace oiw::scene {
namespace {

using assets::ElementType;

bool namesMaterials(const assets::EffectElement& element) {
    return element.type < ElementType::Model || element.type == ElementType::Decal;
}

// As a mod's effect is without an install: it has sprites or models, and not one of them can be drawn.
bool isBlank(const assets::Effect& effect, const assets::Library& library) {
    bool asksForAny = false;
    for (const assets::EffectElement& element : effect.elements) {
        const bool isModel = element.type == ElementType::Model;
        if (!isModel && !namesMaterials(element)) continue;
        for (const std::string& name : element.visuals) {
            if (isModel ? library.find<assets::Model>(name) != nullptr
                        : assets::findDrawable(library, name) != nullptr)
                return false;
            asksForAny = true;
        }
    }
    return asksForAny;
}

// At a scale of one, from its origin.
float modelReachOf(const assets::EffectElement& element, const assets::Library& library) {
    float reach = 0;
    for (const std::string& name : element.visuals) {
        if (const assets::Model* model = name.empty() ? nullptr : assets::resolveModel(library, name))
            reach = std::max(
                reach, glm::length(glm::max(glm::abs(model->bounds.mins), glm::abs(model->bounds.maxs))));
    }
    return reach;
}

std::string_view standInForSprite(std::string_view material) {
    const std::string name = base::toLower(material);
    for (const auto& [word, standIn] : names::spriteStandIns) {
        if (name.find(word) != std::string::npos) return standIn;
    }
    return {};
}

}  // namespace

Supplies suppliesOf(render::Renderer& renderer) {
    return {[&renderer](std::string_view name) { return renderer.material(name); },
            [&renderer](const assets::Model& model) { return renderer.model(model); }};
}

const assets::Effect* EffectPlans::choose(std::string_view name) const {
    const auto* winner = library_.find<assets::Effect>(name);
    const auto* own = library_.find<assets::Effect>(name, assets::Family::BasePack);
    if (winner == nullptr) library_.noteMissing("fx", name);
    return own != nullptr && own != winner && isBlank(*winner, library_) ? own : winner;
}

// Effects may name each other in a circle, so a plan has its address before it has its contents.
EffectPlan* EffectPlans::reserve(std::string_view name) {
    if (name.empty()) return nullptr;
    if (const auto known = byName_.find(name); known != byName_.end()) return known->second;
    EffectPlan* plan = nullptr;
    if (const assets::Effect* effect = choose(name)) {
        const auto [entry, isNew] = plans_.try_emplace(effect);
        if (isNew) unprepared_.push_back(effect);
        plan = &entry->second;
    }
    byName_.emplace(name, plan);
    return plan;
}

Visual EffectPlans::prepareVisual(const assets::EffectElement& element, size_t choice) {
    const bool isDecal = element.type == ElementType::Decal;
    const std::string& name = element.visuals[isDecal ? choice * 2 + 1 : choice];
    if (name.empty()) return {};
    if (element.type == ElementType::Sound) return {.exists = true, .sound = name};
    if (element.type == ElementType::Runner) {
        const EffectPlan* effect = reserve(name);
        return {.exists = effect != nullptr, .effect = effect};
    }
    if (element.type == ElementType::Model) {
        const assets::Model* model = assets::resolveModel(library_, name);
        if (model == nullptr) return {};
        const Vec3 size = model->bounds.size();
        const int longest = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
        return {.exists = true, .model = supplies_.model(*model), .longestAxis = longest};
    }
    if (assets::findDrawable(library_, name) != nullptr) {
        const bool hasTwin =
            isDecal && assets::findDrawable(library_, element.visuals[choice * 2]) != nullptr;
        return {.exists = true,
                .material = supplies_.material(name),
                .onModels = supplies_.material(hasTwin ? element.visuals[choice * 2] : name)};
    }
    library_.noteMissing("material", name);
    const std::string_view standIn = isDecal ? std::string_view{} : standInForSprite(name);
    if (standIn.empty()) return {};
    return {.exists = true, .isStandIn = true, .material = supplies_.material(standIn)};
}

ElementPlan EffectPlans::prepare(const assets::EffectElement& source) {
    ElementPlan plan = tamedElement(source);
    if (source.type == ElementType::OmniLight || source.type == ElementType::SpotLight) {
        plan.choices.push_back({.exists = true});
    } else {
        const size_t count = source.visuals.size() / (source.type == ElementType::Decal ? 2 : 1);
        for (size_t choice = 0; choice < count; ++choice)
            plan.choices.push_back(prepareVisual(source, choice));
    }
    if (source.type == ElementType::Model) plan.reach *= modelReachOf(source, library_);
    // One that shows nothing may still carry other effects about.
    if (plan.choices.empty()) plan.choices.emplace_back();
    plan.onImpact = reserve(source.effectOnImpact);
    plan.onDeath = reserve(source.effectOnDeath);
    plan.emitted = reserve(source.effectEmitted);
    return plan;
}

const EffectPlan* EffectPlans::find(std::string_view name) {
    const EffectPlan* found = reserve(name);
    for (; !unprepared_.empty(); unprepared_.pop_front()) {
        const assets::Effect& effect = *unprepared_.front();
        EffectPlan& plan = plans_.at(&effect);
        plan.name = effect.name;
        plan.isBlank = isBlank(effect, library_);
        plan.loopingLife = effect.loopingLife;
        for (const assets::EffectElement& element : effect.elements) {
            // The original's player skips these too: it emits by `effectEmitted`.
            if (element.role == assets::ElementRole::Emitted) continue;
            if (plan.elements.size() == maxEffectElements) break;
            plan.elements.push_back(prepare(element));
            plan.loops = plan.loops || element.role == assets::ElementRole::Looping;
            plan.takesLight = plan.takesLight || element.lightingFraction > 0;
        }
    }
    return found;
}

}  // namespace oiw::scene
