#include "mapc/layout.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "assets/model.h"
#include "base/text.h"
#include "formats/clutter.h"

namespace oiw::mapc {
namespace {

using formats::map::Source;

constexpr size_t maxPrefabDepth = 32;
constexpr size_t maxSourceEntities = 131072;
constexpr size_t maxSourceShapes = 262144;
constexpr size_t maxLayoutCorners = 8'000'000;
constexpr size_t maxProps = 65535;
constexpr size_t maxClutter = 4095;
constexpr size_t maxBrushEntities = 4095;
constexpr float maxReach = 1e6F;

bool isIgnoredLayer(const Source& source, std::string_view layer) {
    return std::any_of(source.layers.begin(), source.layers.end(), [&](const formats::map::Layer& each) {
        return each.ignored && layer.starts_with(each.name) &&
               (layer.size() == each.name.size() || layer[each.name.size()] == '/');
    });
}

bool belongsToWorld(const assets::Entity& entity) {
    return entity.is("worldspawn") || entity.is("func_group") || entity.is("func_cullgroup") ||
           entity.is("dyn_brushmodel");
}

Vec3 anglesOf(const Axes& axes) {
    const float level = glm::length(Vec2{axes.forward});
    const float pitch = -atan2Degrees(axes.forward.z, level);
    if (level < 1e-4F) return {pitch, atan2Degrees(-axes.left.x, axes.left.y), 0};
    return {pitch, atan2Degrees(axes.forward.y, axes.forward.x), atan2Degrees(axes.left.z, axes.up.z)};
}

std::string modelNameOf(const assets::Entity& entity) {
    std::string name = base::toLower(base::trim(entity.text("model")));
    std::replace(name.begin(), name.end(), '\\', '/');
    return name.starts_with("xmodel/") ? name.substr(name.find('/') + 1) : name;
}

void checkReach(const Bounds& bounds, const Place& place) {
    const Vec3 reach = glm::max(-bounds.mins, bounds.maxs);
    if (!isFinite(reach) || std::max({reach.x, reach.y, reach.z}) > maxReach)
        throw base::Error{place.say(fmt::format("it lies more than {} inches from the origin", maxReach))};
}

void checkCount(size_t count, size_t limit, std::string_view what, const Place& place) {
    if (count > limit) throw base::Error{place.say(fmt::format("the map has more than {} {}", limit, what))};
}

class Unpacker {
public:
    Unpacker(const SourceFiles& files, Palette& palette, const Warn& warn)
        : files_{files}, palette_{palette}, warn_{warn} {}

    Layout unpack(const Source& source) {
        layout_.entities.push_back(source.entities.front().keys);
        addSource(source, {});
        return std::move(layout_);
    }

private:
    // One use of a source: the map itself, or a prefab.
    struct Use {
        const Source& source;
        Placement placement;
        size_t number = 0;
    };

    void addSource(const Source& source, const Placement& placement) {
        const Use use{source, placement, useCount_++};
        open_.push_back(&source);
        for (size_t number = 0; number < source.entities.size(); ++number) {
            const formats::map::Entity& entity = source.entities[number];
            const Place place{source.name, entity.line, number};
            checkCount(++entityCount_, maxSourceEntities, "entities", place);
            if (isIgnoredLayer(source, entity.layer)) continue;
            checkValues(entity.keys, place);
            if (belongsToWorld(entity.keys)) {
                addShapes(entity, use, place, 0);
            } else if (!entity.brushes.empty() || !entity.patches.empty()) {
                addBrushEntity(entity, use, place);
            } else {
                addPointEntity(entity.keys, use, place);
            }
        }
        open_.pop_back();
    }

    void checkValues(const assets::Entity& keys, const Place& place) const {
        const auto check = [&](const char* key, bool isSound, const char* wanted) {
            if (!isSound && !keys.text(key).empty())
                warnOnce_(place.say(fmt::format("'{}' is not {}: '{}'", key, wanted, keys.text(key))));
        };
        for (const char* key : {"origin", "angles", "_color", "suncolor", "sundiffusecolor", "sundirection"})
            check(key, keys.vector(key).has_value(), "three numbers");
        for (const char* key :
             {"radius", "intensity", "modelscale", "sunlight", "ambient", "diffusefraction"})
            check(key, keys.number(key).has_value(), "a number");
    }

    // Gives the box that an origin brush marks or, without one, the box around all the shapes.
    Bounds addShapes(const formats::map::Entity& entity, const Use& use, Place place, uint32_t model) {
        const auto admit = [&](const formats::map::Traits& traits) {
            place.line = traits.line;
            place.brush = traits.number;
            checkCount(++shapeCount_, maxSourceShapes, "brushes and patches", place);
            checkCount(cornerCount_, maxLayoutCorners, "corners", place);
            return !isIgnoredLayer(use.source, traits.layer);
        };
        Bounds marked;
        Bounds all;
        for (const formats::map::Brush& brush : entity.brushes) {
            auto solid = admit(brush.traits) ? makeSolid(brush, use.placement, palette_, place, warnOnce_)
                                             : std::nullopt;
            if (!solid) continue;
            checkReach(solid->bounds, place);
            cornerCount_ += 4 * solid->sides.size();
            if (solid->role == Role::Origin) marked = solid->bounds;
            if (solid->role == Role::GridVolume) layout_.gridVolumes.push_back(solid->bounds);
            if (solid->role >= Role::Origin) continue;
            all.add(solid->bounds);
            solid->model = model;
            layout_.solids.push_back(std::move(*solid));
        }
        for (const formats::map::Patch& patch : entity.patches) {
            if (!admit(patch.traits)) continue;
            Sheet sheet = makeSheet(patch, use.placement, palette_, place);
            cornerCount_ += 6 * sheet.points.size();
            if (sheet.triangles.empty())
                warnOnce_(place.say("a degenerate patch is left out: it has no area"));
            if (sheet.triangles.empty() || palette_[sheet.material].role >= Role::Origin) continue;
            for (const SheetPoint& point : sheet.points) all.add(point.position);
            checkReach(all, place);
            sheet.model = model;
            layout_.sheets.push_back(std::move(sheet));
        }
        return all.empty() || marked.empty() ? all : marked;
    }

    void addBrushEntity(const formats::map::Entity& entity, const Use& use, const Place& place) {
        const auto model = static_cast<uint32_t>(layout_.modelOrigins.size());
        checkCount(model, maxBrushEntities, "brush entities", place);
        const Bounds middle = addShapes(entity, use, place, model);
        if (middle.empty()) return;
        const Vec3 origin = glm::floor(middle.centre() + 0.5F);
        layout_.modelOrigins.push_back(origin);
        assets::Entity keys = entity.keys;
        setKey(keys, "origin", origin);
        setKey(keys, "model", fmt::format("*{}", model));
        keep(std::move(keys), use);
    }

    void addPointEntity(assets::Entity keys, const Use& use, const Place& place) {
        const float ownScale = keys.number("modelscale").value_or(1);
        const Placement placement{
            {(use.placement.turned * Transform{toAxes(keys.angles())}).axes,
             Vec3{use.placement.apply(keys.origin())}},
            std::clamp(use.placement.scale * (ownScale > 0 ? ownScale : 1), 1e-3F, 1e3F)};
        checkReach({placement.turned.origin, placement.turned.origin}, place);
        if (keys.is("misc_prefab")) return addPrefab(modelNameOf(keys), placement, place);
        if (keys.is("dyn_model")) return addClutter(std::move(keys), placement, place);
        if (keys.is("misc_model"))
            return addProp(modelNameOf(keys), placement, place, keys.vector("lightingoffset"));
        if (keys.brushModel())
            return warnOnce_(place.say("it names a brush model but has no brushes, and is left out"));
        if (use.number != 0) {
            setKey(keys, "origin", placement.turned.origin);
            setKey(keys, "angles", anglesOf(placement.turned.axes));
        }
        keep(std::move(keys), use);
    }

    // Radiant names what a mapper links "autoN", anew in each file. Each use of a prefab needs its own.
    void keep(assets::Entity keys, const Use& use) {
        for (auto& [key, value] : keys.fields) {
            if (use.number != 0 && (key == "target" || key == "targetname") && value.starts_with("auto"))
                value = fmt::format("pf{}_{}", use.number, value);
        }
        layout_.entities.push_back(std::move(keys));
    }

    // Clutter has no scale.
    void addClutter(assets::Entity keys, const Placement& placement, const Place& place) {
        if (modelNameOf(keys).empty() || keys.brushModel())
            return warnOnce_(place.say("it names no model, and is left out"));
        checkCount(layout_.clutter.size() + 1, maxClutter, "pieces of clutter", place);
        palette_.model(modelNameOf(keys), place);
        setKey(keys, "origin", placement.turned.origin);
        setKey(keys, "angles", anglesOf(placement.turned.axes));
        layout_.clutter.push_back(formats::readClutter(keys));
    }

    void addProp(const std::string& model, const Placement& placement, const Place& place,
                 std::optional<Vec3> litAt = std::nullopt) {
        if (model.empty()) return warnOnce_(place.say("it names no model, and is left out"));
        checkCount(layout_.props.size() + 1, maxProps, "static models", place);
        Prop prop{{.model = model, .placement = placement.turned, .scale = placement.scale},
                  palette_.model(model, place)};
        // Most models stand on their origin.
        const Bounds own = prop.shape != nullptr && !prop.shape->bounds.empty()
                               ? prop.shape->bounds
                               : Bounds{{-24, -24, 0}, {24, 24, 48}};
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 isHigh{corner & 1, corner & 2, corner & 4};
            prop.placed.bounds.add(Vec3{placement.apply(glm::mix(own.mins, own.maxs, isHigh))});
        }
        if (litAt) {
            // A zone has no lighting origin but the middle of the box.
            const Vec3 middle{placement.apply(*litAt)};
            const Vec3 reach = glm::max(prop.placed.bounds.maxs - middle, middle - prop.placed.bounds.mins);
            prop.placed.bounds = {middle - reach, middle + reach};
            checkReach(prop.placed.bounds, place);
        }
        prop.placed.lightingOrigin = prop.placed.bounds.centre();
        layout_.props.push_back(std::move(prop));
    }

    void addPrefab(const std::string& name, const Placement& placement, const Place& place) {
        // The stock prefabs in this folder are each one model of the same name, with clip brushes.
        constexpr std::string_view modelFolder = "prefabs/misc_models/";
        const bool isModel = name.starts_with(modelFolder) && name.ends_with(".map");
        const auto [entry, isNew] = prefabs_.try_emplace(name);
        if (isNew) entry->second = readPrefab(name);
        if (!entry->second) {
            if (isNew)
                warn_(place.say(fmt::format("no prefab '{}'; {}", name,
                                            isModel ? "using its model alone" : "it is left out")));
            if (isModel)
                addProp(name.substr(modelFolder.size(), name.size() - modelFolder.size() - 4), placement,
                        place);
            return;
        }
        const Source& prefab = *entry->second;
        if (const auto first = std::find(open_.begin(), open_.end(), &prefab); first != open_.end()) {
            std::string chain;
            for (auto source = first; source != open_.end(); ++source)
                chain += base::Path{(*source)->name}.filename().string() + " > ";
            throw base::Error{place.say(fmt::format("the prefab '{}' includes itself: {}{}", name, chain,
                                                    base::Path{prefab.name}.filename().string()))};
        }
        checkCount(open_.size(), maxPrefabDepth, "prefabs within one another", place);
        addSource(prefab, placement);
    }

    std::optional<Source> readPrefab(const std::string& name) const {
        const auto file = files_.read(name);
        if (!file) return std::nullopt;
        return formats::map::parseSource(base::asText(file->bytes.bytes()), file->sourceName);
    }

    const SourceFiles& files_;
    Palette& palette_;
    const Warn& warn_;
    std::set<std::string> warned_;
    const Warn warnOnce_ = [this](const std::string& line) {
        if (warned_.insert(line).second) warn_(line);
    };
    Layout layout_;
    std::map<std::string, std::optional<Source>> prefabs_;
    std::vector<const Source*> open_;
    size_t useCount_ = 0;
    size_t entityCount_ = 0;
    size_t shapeCount_ = 0;
    size_t cornerCount_ = 0;
};

}  // namespace

const assets::Entity* Layout::findEntity(std::string_view part) const {
    for (const assets::Entity& entity : std::span{entities}.subspan(1)) {
        if (base::toLower(entity.text("classname")).find(part) != std::string::npos) return &entity;
    }
    return nullptr;
}

Layout layOut(const Source& source, const SourceFiles& files, Palette& palette, const Warn& warn) {
    return Unpacker{files, palette, warn}.unpack(source);
}

void setKey(assets::Entity& entity, std::string_view key, std::string value) {
    std::erase_if(entity.fields, [&](const auto& field) { return field.first == key; });
    entity.fields.emplace_back(key, std::move(value));
}

void setKey(assets::Entity& entity, std::string_view key, Vec3 value) {
    const glm::dvec3 rounded = glm::round(glm::dvec3{value} * 1000.0) / 1000.0 + 0.0;
    setKey(entity, key, fmt::format("{:.10g} {:.10g} {:.10g}", rounded.x, rounded.y, rounded.z));
}

}  // namespace oiw::mapc
