// The layered asset library. Game code asks for an asset by its type and retail name, in any letter
// case, and does not learn which file answered. Names are resolved when they are used, so a reference
// may name an asset of a layer that was added after its own.
//
// Const members are safe to call from several threads at once. Pointers stay valid until their layer
// is removed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "assets/image.h"

namespace oiw::assets {

struct Bundle;

// Every layer of the game's own data outranks every layer of the base pack.
enum class Family : uint8_t { BasePack, Game };

struct LayerRank {
    Family family = Family::Game;
    int rank = 0;  // within a family the higher rank wins, and on a tie the later layer
};

enum class LayerId : uint32_t {};

// Reads an image's file. Gives nothing where there is none, and throws where it is damaged.
using PixelSource = std::function<std::optional<Pixels>(std::string_view imageName)>;

class Library {
public:
    Library();
    ~Library();
    Library(Library&& other) noexcept;
    Library& operator=(Library&& other) noexcept;

    LayerId add(Bundle bundle, LayerRank rank);
    // Uncovers whatever the layer had overridden.
    void remove(LayerId layer);

    // `exists` answers without reading the file.
    void setPixelSource(PixelSource read, std::function<bool(std::string_view imageName)> exists);

    // The winning asset of any type in a Bundle, or null.
    template <typename Asset>
    const Asset* find(std::string_view name) const {
        return static_cast<const Asset*>(findOfType(typeid(Asset), name, std::nullopt));
    }

    // The same within one family, for assets that only work together: a model and its animations.
    template <typename Asset>
    const Asset* find(std::string_view name, Family family) const {
        return static_cast<const Asset*>(findOfType(typeid(Asset), name, family));
    }

    // Of every asset of a type in any layer: in lower case, sorted, and each once.
    template <typename Asset>
    std::vector<std::string> names() const {
        return namesOfType(typeid(Asset));
    }

    // Where the asset is missing, notes that and gives its kind's default, such as the model "void". Null
    // if that is missing too.
    template <typename Asset>
    const Asset* findOrDefault(std::string_view name) const {
        return static_cast<const Asset*>(findOfTypeOrDefault(typeid(Asset), name));
    }

    // By the word for a kind in a zone's listing, such as "xmodel". False for a kind that no Bundle holds.
    bool contains(std::string_view kind, std::string_view name, Family family) const;

    // An image's pixels: its own, those of a generated image such as "$white", or its file's. A missing
    // or damaged file gives nothing, and one log line.
    std::optional<Pixels> pixels(std::string_view imageName) const;
    bool hasPixels(std::string_view imageName) const;

    // Records that something stands in for an asset, and logs that the first time. `type` is a word
    // such as "material".
    void noteMissing(std::string_view type, std::string_view name) const;
    // The same without the log line, for a caller that tells the user itself.
    void expectMissing(std::string_view type, std::string_view name) const;
    // A sorted "type,name" for each of those.
    std::vector<std::string> missing() const;

private:
    const void* findOfType(const std::type_info& type, std::string_view name,
                           std::optional<Family> family) const;
    const void* findOfTypeOrDefault(const std::type_info& type, std::string_view name) const;
    std::vector<std::string> namesOfType(const std::type_info& type) const;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::assets
