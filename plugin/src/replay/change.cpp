#include "change.hpp"

#include <cstddef>
#include <string>

#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/text/numbers.hpp>

#include "words.hpp"

namespace fixstep::detail {

std::string words_of(const Change& change) {
    const VerbWords& verb = verb_words.at(static_cast<std::size_t>(change.verb));
    const Place& place = change.place;
    std::string words(verb.name);
    const Operands operands = verb.operands;
    words += has_id(operands) ? ' ' + id_text(change.id) : "";
    if (operands == Operands::id_and_amount) {
        words += ' ' + exact_text(change.amount);
    } else if (operands == Operands::id_and_number || operands == Operands::number) {
        words += ' ' + std::to_string(change.number);
    } else if (operands == Operands::place || operands == Operands::point) {
        words += ' ' + exact_text(place.point.x) + ' ' + exact_text(place.point.y);
    }
    if (operands == Operands::pixel ||
        (operands == Operands::place && !(place.pixel == nearest_pixel(place.point)))) {
        words += ' ' + std::to_string(place.pixel.x) + ' ' + std::to_string(place.pixel.y);
    }
    return words;
}

}  // namespace fixstep::detail
