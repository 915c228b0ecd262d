#include "pack/effects/effects.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "pack/effects/element.h"
#include "pack/models/fields.h"

namespace oiw::pack {
namespace {

constexpr auto impactRowNames =
    std::to_array<std::string_view>({"small", "small_exit", "large", "large_exit", "shotgun", "shotgun_exit",
                                     "piercing", "piercing_exit", "bounce", "grenade", "rocket", "dud"});
constexpr auto woundNames = std::to_array<std::string_view>({"body", "body_fatal", "head", "head_fatal"});
static_assert(impactRowNames.size() == assets::impactCount);

size_t placeAmong(std::span<const std::string_view> names, std::string_view word) {
    return static_cast<size_t>(std::ranges::find(names, word) - names.begin());
}

assets::Effect readEffect(const Statement& source, std::span<const assets::Material> materials,
                          std::vector<Reference>& references) {
    constexpr size_t mostElements = 255;
    constexpr uint32_t needsLighting = 1;
    source.expectArguments(1);
    if (source.children.size() > mostElements) source.fail("an effect has at most 255 elements");
    assets::Effect effect{.name = source.word(0)};
    for (const Statement& child : source.children) {
        assets::EffectElement element = readElement(child, materials, references);
        // They are drawn in the order in which they are written.
        element.sortOrder = static_cast<int>(effect.elements.size());
        if (element.lightingFraction > 0) effect.flags |= needsLighting;
        if (element.role == assets::ElementRole::Looping) {
            const int64_t lasts = int64_t{element.interval} * (element.count.base - 1);
            effect.loopingLife = static_cast<int>(std::clamp<int64_t>(
                element.count.base == endless ? endless : lasts, effect.loopingLife, endless));
        }
        effect.elements.push_back(std::move(element));
    }
    std::ranges::stable_sort(effect.elements, {}, &assets::EffectElement::role);
    return effect;
}

void readImpacts(const Statement& source, assets::ImpactTable& table, std::vector<Reference>& references) {
    table.rows.resize(assets::impactCount);
    for (const std::string& rowName : source.arguments) {
        const size_t number = placeAmong(impactRowNames, rowName);
        if (number == impactRowNames.size()) source.fail(fmt::format("there is no impact '{}'", rowName));
        auto& [onSurface, onFlesh] = table.rows[number];
        for (const Statement& line : source.children) {
            references.emplace_back("fx", line.keyword, line);
            if (line.arguments.empty()) onSurface.fill(line.keyword);
            for (const std::string& word : line.arguments) {
                const size_t surface = placeAmong(assets::surfaceTypeNames, word);
                const size_t wound = placeAmong(woundNames, word);
                if (surface == onSurface.size() && wound == onFlesh.size())
                    line.fail(fmt::format("'{}' is no surface type or wound", word));
                (surface < onSurface.size() ? onSurface[surface] : onFlesh[wound]) = line.keyword;
            }
        }
    }
}

assets::PhysicsPreset readPreset(const Statement& source) {
    Fields fields{source, 1};
    assets::PhysicsPreset preset{.name = source.word(0),
                                 .mass = fields.number("mass", 1, 0.01F),
                                 .bounce = fields.number("bounce", 0.2F, 0, 1),
                                 .friction = fields.number("friction", 0.5F, 0, 10),
                                 .bulletForceScale = fields.number("bullets", 1, 0),
                                 .explosiveForceScale = fields.number("blasts", 1, 0),
                                 .isCylinder = fields.flag("cylinder")};
    fields.finish();
    return preset;
}

}  // namespace

std::vector<Reference> compileEffects(std::span<const Statement> sources,
                                      std::span<const assets::Material> materials, assets::Bundle& out) {
    std::vector<Reference> references;
    std::set<std::string> defined;
    assets::ImpactTable table;
    for (const Statement& source : sources) {
        if (source.keyword == "impacts") {
            readImpacts(source, table, references);
            continue;
        }
        if (source.keyword == "effect") {
            out.effects.push_back(readEffect(source, materials, references));
        } else if (source.keyword == "physics") {
            out.physicsPresets.push_back(readPreset(source));
        } else {
            source.fail(fmt::format("expected 'effect', 'impacts' or 'physics', not '{}'", source.keyword));
        }
        if (!defined.insert(source.keyword + ' ' + source.word(0)).second)
            source.fail(fmt::format("'{}' is defined already", source.word(0)));
    }
    if (!table.rows.empty()) out.impactTables.push_back(std::move(table));
    return references;
}

}  // namespace oiw::pack
