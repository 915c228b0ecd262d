// Writes the zones of the made-up installs of World at War, Black Ops and Modern Warfare 2.
#pragma once

#include "base/math.h"
#include "formats/zone/container.h"
#include "formats/zone/draft.h"

namespace oiw::test {

bool hasField(const formats::zone::Draft& draft, std::string_view field);
void setBox(const formats::zone::Draft& draft, const Bounds& bounds);
// These set the field that counts the elements too.
formats::zone::Draft addCounted(const formats::zone::Draft& draft, std::string_view field,
                                std::string_view countField, size_t count);
template <typename Element>
void setCounted(const formats::zone::Draft& draft, std::string_view field, std::string_view countField,
                const std::vector<Element>& elements) {
    draft.set(countField, elements.size());
    draft.setArray(field, elements);
}

// A bone, and a box that follows it. Both are in the model's space.
struct BoxedBone {
    std::string name;
    Vec3 origin{0};
    Bounds box;
    std::string material;  // empty for a bone without a box
};

class MadeUpZone {
public:
    MadeUpZone(const formats::zone::Layout& layout, formats::zone::Game game) : zone_{layout}, game_{game} {}

    std::vector<uint8_t> file();
    formats::zone::Draft addAsset(std::string_view type, std::string_view name) {
        return zone_.addAsset(type, name);
    }

    bool isBlackOps() const { return game_ == formats::zone::Game::BlackOps; }
    bool isModernWarfare2() const { return game_ == formats::zone::Game::ModernWarfare2; }

    // Opaque and lit. Its colours are the image of the same name. In Black Ops it can have a detail that
    // takes camouflage, which repeats twice each way.
    void addMaterial(const std::string& name, const std::string& colourDetail = {});
    // One bone, and a triangle that bullets hit. A hollow one has a level of detail without surfaces.
    void addModel(const std::string& name, bool isHollow = false);
    // The first bone is the parent of the others.
    void addBoxes(const std::string& name, const std::vector<BoxedBone>& bones);
    // Short rows are filled up.
    void addTable(const std::string& name, const std::vector<std::string>& linesWithCommas);
    void addString(const std::string& key, std::string_view text);

private:
    formats::zone::ZoneDraft zone_;
    formats::zone::Game game_;
};

// A raw file, compressed where Black Ops would have it so.
void addScript(MadeUpZone& zone, const std::string& name, const std::string& text);

}  // namespace oiw::test
