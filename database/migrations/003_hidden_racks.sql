ALTER TABLE matches ADD COLUMN hidden_rack INTEGER /* 1 if racks get their gaps only when they are broken */;
ALTER TABLE matches ADD COLUMN chosen INTEGER /* 1 if the players of a ranked match chose each other */;

ALTER TABLE actions ADD COLUMN commitment TEXT /* to the server's secret, while a rack is closed up */;
ALTER TABLE actions ADD COLUMN secret TEXT /* revealed by the shot that breaks the rack */;
ALTER TABLE actions ADD COLUMN gaps TEXT /* the seed that follows from the secret and that shot's signature */;

ALTER TABLE notes ADD COLUMN withheld TEXT /* the server's signature, once a flag's words have been removed */;
