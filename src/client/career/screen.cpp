#include "client/career/screen.h"

namespace oiw::client::career {

void Screen::addVariable(std::string name, Reader read, Writer write) {
    variables_[std::move(name)] = {std::move(read), std::move(write)};
}

void Screen::addScript(std::string name, Writer run) {
    scripts_[std::move(name)] = std::move(run);
}

void Screen::addWidget(Widget widget, Painter paint, Toucher touch) {
    widgets_[static_cast<int>(widget)] = {std::move(paint), std::move(touch)};
}

std::optional<std::string> Screen::variable(const std::string& name) const {
    const auto found = variables_.find(name);
    return found != variables_.end() ? std::optional{found->second.first()} : std::nullopt;
}

bool Screen::setVariable(const std::string& name, const std::string& value) {
    const auto found = variables_.find(name);
    if (found != variables_.end() && found->second.second) found->second.second(value);
    return found != variables_.end();
}

bool Screen::runUiScript(const std::string& name, base::Arguments arguments) {
    const auto found = scripts_.find(name);
    if (found != scripts_.end()) found->second(arguments.empty() ? "" : arguments[0]);
    return found != scripts_.end();
}

bool Screen::paint(const Easel& easel) {
    const auto found = widgets_.find(easel.item().window.ownerDraw);
    if (found != widgets_.end()) found->second.first(easel);
    return found != widgets_.end();
}

bool Screen::touch(const assets::MenuItem& item, const menu::Touch& touch) {
    const auto found = widgets_.find(item.window.ownerDraw);
    return found != widgets_.end() && found->second.second && found->second.second(touch);
}

}  // namespace oiw::client::career
