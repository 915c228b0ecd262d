// World at War's menus, which are CoD4's with a few more fields and functions.
#include "formats/zone/iw3/shared_parts.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

using assets::MenuOperator;

// The sources disagree on what its own functions are. Each becomes its number as a word, and a bracket.
void nameOwnFunctions(assets::MenuExpression& expression) {
    assets::MenuExpression named;
    for (assets::MenuToken& token : expression) {
        const auto* code = std::get_if<MenuOperator>(&token);
        if (code == nullptr || *code <= MenuOperator::AcceptingInvite) {
            named.push_back(std::move(token));
            continue;
        }
        named.emplace_back(fmt::format("function{}", static_cast<int>(*code)));
        named.emplace_back(MenuOperator::OpenBracket);
    }
    expression = std::move(named);
}

}  // namespace

assets::Menu readMenu(const Record& record) {
    assets::Menu menu{.name = record.assetName()};
    iw3::exchangeMenu(Exchange{record}, menu, MenuOperator{UINT8_MAX});
    for (assets::MenuExpression* each : {&menu.visible, &menu.x, &menu.y}) nameOwnFunctions(*each);
    for (assets::MenuItem& item : menu.items) {
        for (assets::MenuExpression* each : {&item.visible, &item.computedText, &item.material, &item.x,
                                             &item.y, &item.width, &item.height, &item.alpha})
            nameOwnFunctions(*each);
    }
    return menu;
}

}  // namespace oiw::formats::zone::later
