"""From a platform's download and sheet to hand-ins in submitted/, each with its time."""
