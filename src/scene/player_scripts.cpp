#include "scene/player_scripts.h"

#include "assets/animation.h"
#include "assets/text_assets.h"
#include "base/log.h"
#include "sim/asset_names.h"
#include "sim/repertoire.h"

namespace oiw::scene {

const Choreography& PlayerScripts::of(assets::Family family, const std::string& prefix) {
    if (const Choreography* own = prefix.empty() ? nullptr : ofNamespace(prefix)) return *own;
    std::optional<Choreography>& usual = families_.at(static_cast<size_t>(family));
    if (!usual) usual = {sim::loadPlayerScript(library_, family), ""};
    return *usual;
}

const Choreography* PlayerScripts::ofNamespace(const std::string& prefix) {
    auto known = others_.find(prefix);
    if (known == others_.end()) {
        const auto* file =
            library_.find<assets::RawFile>(prefix + std::string{sim::names::playerScript.name});
        if (file == nullptr) return nullptr;
        known = others_.try_emplace(prefix).first;
        try {
            if (library_.find<assets::Animation>(prefix + std::string{sim::names::standing.name}) != nullptr)
                known->second = {anim::parsePlayerScript(base::asText(file->content.bytes()), file->name),
                                 prefix};
        } catch (const base::Error& error) {
            base::logWarning("{}; going on with CoD4's animations", error.what());
        }
    }
    const std::optional<Choreography>& own = known->second;
    return own ? &*own : nullptr;
}

}  // namespace oiw::scene
