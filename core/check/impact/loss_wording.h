/* A loss in a player's terms. */
#ifndef CHECK_IMPACT_LOSS_WORDING_H
#define CHECK_IMPACT_LOSS_WORDING_H

#include "check/impact/losses.h"

/* What ends a jam. */
typedef enum { REMEDY_NONE, REMEDY_LEAVING, REMEDY_KILLING, REMEDY_OUT_OF_REACH } Remedy;

/* Puts the loss at the head of the finding's title, and its details at the end of the message. */
void tell_loss(const MapSearch *search, Finding *finding, const Loss *loss, Remedy remedy);

#endif
