#include "formats/zone/layout.h"

#include <stdexcept>

namespace oiw::formats::zone {

const Field& Type::field(std::string_view fieldName) const {
    const auto found = fieldsByName.find(fieldName);
    if (found == fieldsByName.end()) {
        throw std::logic_error("zone layout: " + name + " has no field " + std::string{fieldName});
    }
    return *found->second;
}

const Type& Layout::type(std::string_view name) const {
    const auto found = typesByName.find(name);
    if (found == typesByName.end()) {
        throw std::logic_error("zone layout: no type " + std::string{name});
    }
    return *found->second;
}

std::string joinChapters(std::initializer_list<std::string_view> chapters) {
    std::string text;
    for (const std::string_view chapter : chapters) text += chapter;
    return text;
}

}  // namespace oiw::formats::zone
