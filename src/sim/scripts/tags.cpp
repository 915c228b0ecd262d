#include "sim/scripts/tags.h"

#include "anim/placement.h"
#include "assets/library.h"
#include "assets/model.h"
#include "base/text.h"

namespace oiw::sim {

Transform tagOf(const Request& request, script::Value object, size_t index) {
    const std::string tag = request.has(index) ? base::toLower(request.text(index)) : "";
    const EntityId id = request.idOf(object);
    if (id < firstEntity) {
        const float eyes = request.world.players[id].state.eyeHeight;
        const bool isHigh = tag == "tag_eye" || tag.starts_with("j_he") || tag == "j_neck";
        return {.origin = {0, 0, tag.empty() || tag == "tag_origin" ? 0 : isHigh ? eyes : 0.7F * eyes}};
    }
    const Level& level = *request.world.level;
    const std::string_view name = level.set.nameOf(request.backstage.entities[id].look.model);
    const auto* model = level.screenplay->library.find<assets::Model>(name);
    if (model == nullptr) return {};
    request.host.spend(100);
    for (const assets::Bone& bone : model->bones) {
        if (base::equalsIgnoringCase(bone.name, tag))
            return {toAxes(anglesOf(anim::axesOf(bone.bindRotation))),
                    glm::clamp(bone.bindTranslation, -maxCoordinate, maxCoordinate)};
    }
    return {};
}

}  // namespace oiw::sim
